/** The mail that a person can switch off. Codes, receipts and decisions are always sent. */
export const MAIL_TOPICS = ['applicants', 'reminders', 'invites', 'messages'] as const;
export const COMPANY_SIZES = ['1-10', '11-50', '51-200', '201-1000', '1001+'] as const;
export const COMPANY_ROLES = ['owner', 'member'] as const;

export type MailTopic = (typeof MAIL_TOPICS)[number];
export type CompanySize = (typeof COMPANY_SIZES)[number];
export type CompanyRole = (typeof COMPANY_ROLES)[number];

export const DEFAULT_WORKING_HOURS = { start: '09:00', end: '17:00' };

export const MAX_HEADLINE_LENGTH = 200;
export const MAX_STORY_LENGTH = 5000;
export const MAX_SKILL_LENGTH = 60;
export const MAX_SKILLS = 50;
/** Of each list in a profile: positions, schools, languages, links and projects. */
export const MAX_ENTRIES = 30;
export const MAX_PROJECT_IMAGES = 6;
