import { z } from 'zod';
import { MAX_ATTACHMENTS } from '../hiring-vocabulary.js';
import { MAX_BASE64_BODY_BYTES } from '../limits.js';
import type { CallSchemas } from '../route.js';
import { byId, id, signedQuery } from './common.js';

export const file = z.object({
  id,
  name: z.string(),
  contentType: z.string(),
  size: z.number().int(),
  /** A signed link that needs no token and soon expires. */
  url: z.string(),
});

export type StoredFile = z.infer<typeof file>;

export const attachmentIds = z
  .array(id)
  .max(MAX_ATTACHMENTS, `Attach at most ${MAX_ATTACHMENTS} files.`)
  .nullish()
  .transform((ids) => [...new Set(ids)]);

/** An application's further file follows the rules for a résumé. */
const purpose = z.enum(['resume', 'image', 'further-file']).optional();

const encodedFile = z.object({
  /** Base64, bare or as the data URL that a browser's FileReader makes. */
  fileContent: z
    .string()
    .overwrite((value) => value.replace(/^data:[^,]{0,200};base64,/, '').replace(/\s+/g, ''))
    .refine((value) => !/[^\w+/=-]|=[^=]/.test(value), 'Send the bytes as base64.'),
  fileName: z.string().max(1000, 'Use at most 1,000 characters.'),
  purpose,
});

export const fileCalls = {
  uploadFile: {
    summary: 'Upload a résumé or an image. The file type is detected from the content.',
    transfer: 'upload',
    input: z.object({ purpose }),
    reply: z.object({ file }),
  },
  uploadEncodedFile: {
    summary: 'Upload a résumé or an image as base64',
    maxBodyBytes: MAX_BASE64_BODY_BYTES,
    input: encodedFile,
    reply: z.object({ file }),
  },
  uploadEncodedFiles: {
    summary: 'Upload several files as base64. If one is refused, none is stored.',
    maxBodyBytes: MAX_BASE64_BODY_BYTES,
    input: z.object({ files: z.array(encodedFile).min(1, 'Send a file.').max(20, 'Send at most 20 files.') }),
    reply: z.object({ files: z.array(file) }),
  },
  getPublicImage: {
    summary: "Read a company's logo, or an image of a profile while that is public",
    transfer: 'download',
    input: byId,
    reply: z.unknown(),
  },
  downloadFile: {
    summary: 'Read a file by its signed link',
    transfer: 'download',
    input: z.object({ id, ...signedQuery }),
    reply: z.unknown(),
  },
} satisfies Record<string, CallSchemas>;
