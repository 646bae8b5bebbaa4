export { marketplaceHandlers } from './marketplace-handlers.js';
export { addOperator, removeOperator } from './promote.js';
export { countWaiting } from './waiting.js';
