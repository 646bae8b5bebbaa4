import type { Route } from '../route.js';

export const addApplicant: Route<'addApplicant', 'employer'> = {
  method: 'POST',
  path: '/applicants/add',
  access: ['employer'],
};

export const referApplicant: Route<'referApplicant', 'employer'> = {
  method: 'POST',
  path: '/applicants/refer',
  access: ['employer'],
};

export const considerApplicant: Route<'considerApplicant', 'employer'> = {
  method: 'POST',
  path: '/applicants/consider',
  access: ['employer'],
};

export const importCandidates: Route<'importCandidates', 'admin'> = {
  method: 'POST',
  path: '/applicants/import',
  access: ['admin'],
  isSlow: true,
};

export const searchApplicants: Route<'searchApplicants', 'employer'> = {
  method: 'POST',
  path: '/applicants/search',
  access: ['employer'],
  isKeyed: false,
  isSlow: true,
};

export const getPerson: Route<'getPerson', 'employer'> = {
  method: 'GET',
  path: '/people/:id',
  access: ['employer'],
};

export const createPersonLink: Route<'createPersonLink', 'admin'> = {
  method: 'POST',
  path: '/people/:id/export',
  access: ['admin'],
};

export const downloadPerson: Route<'downloadPerson', 'visitor'> = {
  method: 'GET',
  path: '/people/:id/archive',
  access: ['visitor'],
};

export const erasePerson: Route<'erasePerson', 'admin'> = {
  method: 'POST',
  path: '/people/:id/erase',
  access: ['admin'],
};

export const erasePersonByAddress: Route<'erasePersonByAddress', 'admin'> = {
  method: 'POST',
  path: '/people/erase',
  access: ['admin'],
};
