import type { Progress } from '../commands/progress.js';
import { type Header, readBackup } from './format.js';

export interface Contents extends Header {
  rows: number;
  files: number;
}

/** Reads a backup through, and refuses one that could not be restored. It writes nothing. */
export function checkBackup(path: string, progress: Progress): Promise<Contents> {
  return readBackup(path, async (header, sections) => {
    const contents = { ...header, rows: 0, files: 0 };
    for await (const { heading, items } of sections) {
      if ('file' in heading) progress('Files checked', ++contents.files);
      for await (const item of items) if (Array.isArray(item)) progress('Rows checked', ++contents.rows);
    }
    return contents;
  });
}
