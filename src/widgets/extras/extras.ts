export * from '../../ui/extras/apply-extras.js';

export { ProcessView } from '../../ui/extras/process-view.js';
export { ApplicationExtras } from './application-extras.js';
export { BoardSubscription } from './board-subscription.js';
export { PlaceSubscription } from './place-subscription.js';
