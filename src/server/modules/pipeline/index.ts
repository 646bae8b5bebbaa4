export { activitiesOf } from './progress.js';
export { withTrackers } from './tracker.js';
