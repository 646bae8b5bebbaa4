import type { ModulePart } from '../../module-part.js';

export const companiesPart: ModulePart = {
  fileColumns: [
    ['companies', 'logoFileId'],
    ['companies', 'coverFileId'],
  ],
  notExported: { companyMembers: 'The profile names the company and the role.' },
};
