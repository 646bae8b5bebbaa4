export { indexedPaths } from './browsing-pages.js';
export { pagesFolder } from './legal-pages.js';
export { type MailedLink, mailedLinkUrl, registerMailedLink } from './mailed-link.js';
export { sendPlainPage } from './send-page.js';
export { deleteTextPage, readTextPages, writeTextPage } from './text-pages.js';
