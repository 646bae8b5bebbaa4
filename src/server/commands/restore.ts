import { stat } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { checkBackup } from '../backup/check-backup.js';
import { restoreBackup } from '../backup/restore-backup.js';
import { readConfig } from '../config.js';
import { UsageError } from '../usage-error.js';
import { amount, withProgress } from './progress.js';

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { check: { type: 'boolean' } },
  });
  const [path, ...rest] = positionals;
  if (!path || rest.length > 0) throw new UsageError('Name one backup: farhire restore FILE');
  // It is read twice, which a pipe cannot be.
  if (!(await stat(path).catch(() => null))?.isFile()) throw new UsageError(`There is no file ${path}.`);

  const { rows, files, createdAt } = await withProgress((progress) =>
    values.check ? checkBackup(path, progress) : restoreBackup(readConfig(process.env), path, progress),
  );
  const contents = `${amount(rows, 'row')} and ${amount(files, 'file')}, as of ${createdAt}`;
  console.log(values.check ? `The backup is whole: ${contents}.` : `Restored ${contents}.`);
}
