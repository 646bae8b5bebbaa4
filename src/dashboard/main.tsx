import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router/dom';
import { pageClass } from '../ui/public/page-styles.js';
import { sharedSheet } from '../ui/styles/css.js';
import { resumeDrafts } from './app/resume-drafts.js';
import { router } from './app/router.js';
import { preloadToasts } from './app/toasts.js';
import { startMonitoring } from './features/public/monitoring.js';

// Half of the rules, on top of a drawing's, would change its look. `ReplacesStaticPage` adopts them then.
if (!document.getElementById('static-page')) document.adoptedStyleSheets = [sharedSheet()];
document.body.className = pageClass;
document.body.dataset.theme = 'auto';

createRoot(document.getElementById('app') as HTMLElement).render(<RouterProvider router={router} />);
preloadToasts();
void resumeDrafts();
startMonitoring(router);
