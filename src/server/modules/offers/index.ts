export { isOfferedFile, offerRowsOf, offersOf, statusOfOffer } from './views.js';
export { hasOpenOffer } from './views.js';
