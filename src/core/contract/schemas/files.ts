import { z } from 'zod';
import type { CallSchemas } from '../route.js';
import { id, numeric, text } from './common.js';

export const file = z.object({
  id,
  name: z.string(),
  contentType: z.string(),
  size: z.number().int(),
  /** A signed link that needs no token and soon expires. */
  url: z.string(),
});

export type StoredFile = z.infer<typeof file>;

export const fileCalls = {
  uploadFile: {
    summary: 'Upload a résumé or an image. Its type is judged by its bytes.',
    transfer: 'upload',
    input: z.object({ purpose: z.enum(['resume', 'image']).optional() }),
    reply: z.object({ file }),
  },
  downloadFile: {
    summary: 'Read a file by its signed link',
    transfer: 'download',
    input: z.object({ id, expires: numeric(z.number().int()).default(0), signature: text(100).default('') }),
    reply: z.unknown(),
  },
} satisfies Record<string, CallSchemas>;
