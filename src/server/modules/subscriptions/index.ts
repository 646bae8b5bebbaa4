export { reachOf } from './reach.js';
