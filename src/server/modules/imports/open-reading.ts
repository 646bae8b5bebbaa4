import { stat } from 'node:fs/promises';
import { MAX_IMPORT_BYTES } from '../../../core/contract/limits.js';
import { openJson } from './formats/json.js';
import type { Reading } from './posting.js';
import { headBytes, openText } from './sources/decode.js';
import { tooLarge } from './sources/download.js';

export async function openReading(path: string): Promise<Reading> {
  if ((await stat(path)).size > MAX_IMPORT_BYTES) throw tooLarge();
  const file = await openText(path, await headBytes(path));
  return openJson(await file.whole());
}
