export { readResume } from './read-resume.js';
export { jsonResumeOf } from './write-json-resume.js';
export { isRole } from './words.js';
