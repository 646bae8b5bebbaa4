export { hasOpenOffer, isOfferedFile, offerRowsOf, offersOf, statusOfOffer } from './views.js';
