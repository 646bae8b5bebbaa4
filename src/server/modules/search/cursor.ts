import { z } from 'zod';
import { MAX_QUERY_LENGTH } from '../../../core/contract/limits.js';
import { wrongLastKey } from '../../platform/database/paging.js';

/** It also fixes how the query was read, because a job posted meanwhile could make a prefix or a slip a known word. */
const cursor = z.object({
  corrected: z
    .string()
    .max(2 * MAX_QUERY_LENGTH)
    .nullable(),
  isPrefix: z.boolean(),
  rank: z.int().min(0),
  key: z.int().min(0),
});

export type Cursor = z.infer<typeof cursor>;
export type Reading = Pick<Cursor, 'corrected' | 'isPrefix'>;

export function writeCursor(position: Cursor): string {
  return Buffer.from(JSON.stringify(position)).toString('base64url');
}

export function readCursor(lastKey: string): Cursor {
  try {
    return cursor.parse(JSON.parse(Buffer.from(lastKey, 'base64url').toString()));
  } catch {
    throw wrongLastKey();
  }
}
