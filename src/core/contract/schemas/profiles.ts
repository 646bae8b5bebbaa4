import { z } from 'zod';
import { MEMBER_ACCESS } from '../hiring-vocabulary.js';
import { COMPANY_ROLES, MAIL_TOPICS } from '../profile-vocabulary.js';
import type { CallSchemas } from '../route.js';
import { PLANS, USER_TYPES, VISIBILITIES } from '../vocabulary.js';
import { basedOn, byId, id, version } from './common.js';
import { company } from './company-fields.js';
import { file } from './files.js';
import { salary } from './job-fields.js';
import { personalDataCalls } from './personal-data.js';
import {
  availability,
  language,
  link,
  position,
  profileFields,
  projectFields,
  schooling,
  workingHours,
} from './profile-fields.js';
import { resumeCalls } from './resumes.js';
import { siteKey } from './sites.js';

const stated = z.string().nullable();

/** All that a site session may read about the person. */
export const person = z.object({ id, email: z.string(), firstName: z.string(), lastName: z.string() });

/** A person in a list of candidates, or on a partner's page. It holds no contact details. */
export const candidateCard = person.omit({ email: true }).extend({
  type: z.enum(USER_TYPES),
  /** It does not expire while the profile is public. */
  photoUrl: stated,
  headline: stated,
  country: stated,
  timeZone: stated,
  workingHours,
  skills: z.array(z.string()),
  expectedPay: salary.nullable(),
  availability: availability.nullable(),
});

const project = z.object({
  id,
  title: z.string(),
  description: stated,
  link: stated,
  startDate: stated,
  endDate: stated,
  images: z.array(z.object({ id, url: z.string() })),
});

const contact = z.object({ email: z.string(), phone: stated, resume: file.nullable() });

/** Another's profile. Only a company that they applied to gets the contact details and the résumé. */
export const profile = candidateCard.extend({
  summary: stated,
  work: z.array(position),
  education: z.array(schooling),
  languages: z.array(language),
  links: z.array(link),
  projects: z.array(project),
  company: company.optional(),
  ...contact.partial().shape,
});

/** One's own account and profile. */
export const user = profile.extend({
  ...contact.shape,
  visibility: z.enum(VISIBILITIES),
  prefersContract: z.boolean(),
  isOperator: z.boolean(),
  hiddenFrom: z.array(z.string()),
  mailPreferences: z.record(z.enum(MAIL_TOPICS), z.boolean()),
  version,
  company: company
    .extend({
      plan: z.enum(PLANS),
      role: z.enum(COMPANY_ROLES),
      access: z.enum(MEMBER_ACCESS),
      /** It rises whenever the member loses a right. What was fetched before may no longer be shown. */
      rightsVersion: z.number().int(),
    })
    .optional(),
});

export type Person = z.infer<typeof person>;
export type CandidateCard = z.infer<typeof candidateCard>;
export type Project = z.infer<typeof project>;
export type Profile = z.infer<typeof profile>;
export type User = z.infer<typeof user>;

export const oneUser = z.object({ user });

export const profileCalls = {
  getUser: {
    summary:
      "Read a profile. The caller's own is returned whole, and another person's only as far as it is visible to the caller.",
    input: byId,
    reply: z.object({ user: z.union([user, profile]) }),
  },
  getCandidateCard: {
    summary: "Read a public profile's card, with no preflight",
    input: z.object({ id, key: siteKey.optional() }),
    reply: z.object({ candidate: candidateCard }),
  },
  updateUser: {
    summary: "Change one's profile. A field left out stays as it is, and null clears it.",
    input: profileFields.extend({ userId: id, ...basedOn }),
    reply: oneUser,
  },
  updateOwnUser: {
    summary: "Change one's profile, without naming its id",
    input: profileFields.extend(basedOn),
    reply: oneUser,
  },
  addProject: { summary: 'Add a project to the profile', input: projectFields, reply: oneUser },
  editProject: {
    summary: 'Change a project. A field left out stays as it is, and null clears it.',
    input: projectFields.partial().extend({ id, ...basedOn }),
    reply: oneUser,
  },
  deleteProject: { summary: 'Delete a project', input: byId, reply: oneUser },
  ...resumeCalls,
  ...personalDataCalls,
} satisfies Record<string, CallSchemas>;
