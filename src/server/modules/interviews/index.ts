export { interviewsOf } from './views.js';
export { hasComingInterview } from './cancelling.js';
