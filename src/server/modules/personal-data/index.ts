export { archiveOf } from './archive.js';
export { closeCompany, isUnusedCompany } from './close-company.js';
