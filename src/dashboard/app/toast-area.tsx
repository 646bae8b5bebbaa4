import { createRoot } from 'react-dom/client';
import { ToastContainer } from 'react-toastify/unstyled';
import { css } from '../../ui/styles/css.js';

export { toast } from 'react-toastify/unstyled';

const look = css({
  // Below a page's own buttons and the phone's menu. A toast waits while it is pointed at, and would block them.
  '&&': { top: 'var(--toast-top,60px)', '@media (min-width:900px)': { top: 'var(--toast-top,100px)' } },
  // A dialog's Close button can be at any height, but always at the right edge.
  '@media (max-width:899px)': {
    'dialog &&': { left: '16px', right: 'auto', width: 'min(320px,100vw - 88px)', alignItems: 'stretch' },
    'dialog && .Toastify__toast': { width: 'auto', borderRadius: '6px' },
  },
  // It unsets the library's font, so that the page's is inherited.
  '--toastify-font-family': 'initial',
  '--toastify-text-color-light': '#191d24',
  '--toastify-icon-color-success': '#0b6b5d',
  '--toastify-color-progress-success': '#0b6b5d',
});

const host = document.createElement('div');

/** A modal dialog covers all that is outside it and makes it inert, so the toasts move in. */
function placeHost(): void {
  const parent = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  if (host.parentNode !== parent) parent.append(host);
}

new MutationObserver(placeHost).observe(document.body, { subtree: true, attributeFilter: ['open'] });
placeHost();

createRoot(host).render(
  <ToastContainer
    className={look}
    position="top-right"
    autoClose={5000}
    closeOnClick
    pauseOnHover
    pauseOnFocusLoss
    draggable
    draggablePercent={80}
    draggableDirection="x"
    theme="light"
  />,
);
