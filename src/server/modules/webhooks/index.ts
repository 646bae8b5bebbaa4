export { queueApplicationWebhooks, queueWebhooks } from './application-events.js';
export { deliver } from './delivery.js';
