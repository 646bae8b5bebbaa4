export { isOfferedFile, offerRowsOf, offersOf, statusOfOffer } from './views.js';
