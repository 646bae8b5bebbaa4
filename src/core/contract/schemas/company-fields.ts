import { z } from 'zod';
import { MAX_NAME_LENGTH } from '../limits.js';
import { COMPANY_SIZES, MAX_STORY_LENGTH } from '../profile-vocabulary.js';
import { country, id, line, text, version } from './common.js';
import { clearable, typedUrl } from './profile-fields.js';

/** A company as it is sent: a field left out stays as it is, and null clears it. */
export const companyFields = z
  .object({
    name: line(MAX_NAME_LENGTH),
    logoFileId: id.nullable(),
    coverFileId: id.nullable(),
    color: clearable(
      text(7)
        .toLowerCase()
        .regex(/^#[\da-f]{6}$/, 'Write the colour as #rrggbb.'),
    ),
    website: clearable(typedUrl),
    description: clearable(text(MAX_STORY_LENGTH)),
    size: clearable(z.enum(COMPANY_SIZES)),
    country: clearable(country),
    privacyUrl: clearable(typedUrl),
  })
  .partial();

/** A company as everyone may see it. */
export const company = z.object({
  id,
  name: z.string(),
  /** A link that does not expire. */
  logoUrl: z.string().nullable(),
  coverUrl: z.string().nullable(),
  /** The accent of its page. */
  color: z.string().nullable(),
  website: z.string().nullable(),
  description: z.string().nullable(),
  size: z.enum(COMPANY_SIZES).nullable(),
  country: z.string().nullable(),
  privacyUrl: z.string().nullable(),
  version,
});

export type CompanyFields = z.output<typeof companyFields>;
export type Company = z.output<typeof company>;
