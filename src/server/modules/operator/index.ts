export { addOperator, removeOperator } from './promote.js';
export { countWaiting } from './waiting.js';
