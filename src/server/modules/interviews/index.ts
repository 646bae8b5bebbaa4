export { interviewsOf } from './views.js';
