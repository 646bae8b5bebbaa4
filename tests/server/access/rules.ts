import { CALLERS } from './cast.js';

// A rule is the status that each caller gets. It comes from the product's rules, never from a route's `access`.

const each = (status, ...callers) => Object.fromEntries(callers.map((caller) => [caller, status]));

const OUTSIDE_COMPANIES = ['seeker', 'otherSeeker', 'operator'];
const ADMINS = ['employer', 'colleague'];
const LIMITED = ['limited', 'manager', 'interviewer'];
export const MANAGERS = [...ADMINS, 'manager'];
export const TEAM = [...MANAGERS, 'interviewer'];
const ACCOUNTS = [...OUTSIDE_COMPANIES, ...ADMINS, ...LIMITED, 'otherEmployer'];

export const ANYONE = each(200, ...Object.keys(CALLERS));
export const NOBODY = { ...each(403, ...Object.keys(CALLERS)), visitor: 401 };

/** Each acts on their own account. */
export const ANY_ACCOUNT = { ...NOBODY, ...each(200, ...ACCOUNTS) };
/** Each acts on their own company. */
export const ANY_ADMIN = { ...NOBODY, ...each(200, ...ADMINS, 'otherEmployer') };
export const ANY_MEMBER = { ...ANY_ADMIN, ...each(200, ...LIMITED) };
export const ANY_OWNER = { ...ANY_ADMIN, colleague: 403 };
export const ANY_KEY = { ...NOBODY, ...each(200, 'key', 'otherKey') };

/** Another's private thing answers 404. */
export const THE_SEEKER = { ...NOBODY, ...each(404, ...ACCOUNTS), seeker: 200 };
export const THE_COMPANY = { ...ANY_MEMBER, otherEmployer: 404 };
export const THE_ADMINS = { ...ANY_ADMIN, otherEmployer: 404 };
export const THE_TEAM = { ...THE_COMPANY, limited: 404 };
export const THE_MANAGERS = { ...THE_TEAM, interviewer: 404 };
export const THE_OWNER = { ...THE_ADMINS, colleague: 403 };
export const THE_COMPANYS_KEY = { ...ANY_KEY, otherKey: 404 };
export const BOTH_SIDES = { ...THE_SEEKER, ...each(200, ...MANAGERS) };
