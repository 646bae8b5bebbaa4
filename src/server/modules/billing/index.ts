export { hasSubscription } from './accounts.js';
export { planOf, recordOutreach, requireRoom, roomFor } from './allowances.js';
export { settlePaymentPause } from './pause.js';
export { readPrices } from './prices.js';
export { isBillingOn } from './settings.js';
