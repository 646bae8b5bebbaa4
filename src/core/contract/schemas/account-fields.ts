import { z } from 'zod';
import { ownPath } from '../../domain/own-path.js';
import { CODE_LENGTH, MAX_NAME_LENGTH } from '../limits.js';
import { MAX_PASSWORD_LENGTH, MAX_REDIRECT_LENGTH, MIN_PASSWORD_LENGTH } from '../sign-in-limits.js';
import { USER_TYPES } from '../vocabulary.js';
import { line, lineOrEmpty, text } from './common.js';

export const token = text(4000);

export const code = z
  .string()
  .overwrite((value) => value.replace(/\s/g, ''))
  .regex(new RegExp(`^\\d{${CODE_LENGTH}}$`), `Enter the ${CODE_LENGTH} digits from the email.`);

const tooLong = `Use at most ${MAX_PASSWORD_LENGTH} characters.`;
const characters = (value: string): number => [...value].length;

/** Never trimmed: a space is as good as any other character. */
export const password = z
  .string()
  .min(1, 'Enter your password.')
  .refine((value) => characters(value) <= MAX_PASSWORD_LENGTH, tooLong);

export const newPassword = z
  .string()
  .refine(
    (value) => characters(value) >= MIN_PASSWORD_LENGTH,
    `Use at least ${MIN_PASSWORD_LENGTH} characters.`,
  )
  .refine((value) => characters(value) <= MAX_PASSWORD_LENGTH, tooLong);

/** Where the mailed link leads once it has signed the person in. */
export const redirect = text(MAX_REDIRECT_LENGTH)
  .refine((value) => ownPath(value) !== null, 'Use a path on this site, such as /jobseeker/jobs.')
  .optional();

/** An advertisement's click id, or just whether one brought the person here. */
const adLead = z
  .union([text(500), z.boolean()])
  .nullish()
  .transform((value) => (value ? String(value) : undefined))
  .optional();

const name = lineOrEmpty(MAX_NAME_LENGTH);

export const role = {
  type: z.enum(USER_TYPES).optional(),
  companyName: line(MAX_NAME_LENGTH).optional(),
  googleAdLead: adLead,
  facebookAdLead: adLead,
};

export const signUp = { firstName: name.optional(), lastName: name.optional(), ...role };

/** Either one shows that whoever proves the address is who registered it. */
export const registrationClaim = { registrationKey: token.optional(), password: password.optional() };
