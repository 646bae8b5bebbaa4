import { type ReactElement, useEffect } from 'react';
import { createPortal } from 'react-dom';
import { toast as notify, ToastContainer } from 'react-toastify/unstyled';
import { asApiError } from '../../core/api/api-error.js';
import { css } from '../../ui/styles/css.js';
import { $planLimit } from './plan-limit.js';

export const toast: typeof notify = notify;

/** For an action that has no form on which to show its failure. */
export function toastError(error: unknown): void {
  const { message } = asApiError(error);
  // A plan's limit has a dialog of its own.
  if (message !== $planLimit.get()) toast.error(message);
}

const look = css({
  '--toastify-font-family': 'inherit',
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

export function Toasts(): ReactElement {
  useEffect(() => {
    const observer = new MutationObserver(placeHost);
    observer.observe(document.body, { subtree: true, attributeFilter: ['open'] });
    placeHost();
    return () => observer.disconnect();
  }, []);

  return createPortal(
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
    host,
  );
}
