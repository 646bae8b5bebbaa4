import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { type Taken, takeBackup } from '../backup/take-backup.js';
import { type Config, readConfig } from '../config.js';
import { UsageError } from '../usage-error.js';
import { requireInstalled } from './installation.js';
import { openOutput } from './output-file.js';
import { amount, type Progress, withProgress } from './progress.js';

/** Only a whole backup, safely on disk, gets the name. */
async function writeTo(path: string, config: Config, progress: Progress): Promise<Taken> {
  if (existsSync(path)) throw new UsageError(`${path} is there already. Choose another name.`);
  const partial = `${path}.${process.pid}.partial`;
  const file = await openOutput(partial, 'wx', 0o600);
  try {
    const output = file.createWriteStream({ flush: true });
    const taken = await takeBackup(config, output, progress);
    await rename(partial, path);
    return taken;
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
}

export async function run(args: string[]): Promise<void> {
  const [path, ...rest] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!path || rest.length > 0) throw new UsageError('Name one file to write: farhire backup FILE');
  if (path === '-' && process.stdout.isTTY)
    throw new UsageError('Pipe the backup somewhere, or name a file.');
  if (
    path === '-' &&
    process.env.npm_lifecycle_event === 'farhire' &&
    process.env.npm_config_loglevel !== 'silent'
  )
    throw new UsageError("npm's own lines would spoil the backup. Use: npm run -s farhire -- backup -");
  const config = readConfig(process.env);
  requireInstalled(config);

  const { rows, files, missing } = await withProgress((progress) =>
    path === '-' ? takeBackup(config, process.stdout, progress) : writeTo(path, config, progress),
  );
  const summary = `Backed up ${amount(rows, 'row')} and ${amount(files, 'file')}`;
  if (path === '-') console.error(`${summary}.`);
  else console.log(`${summary} to ${path}.`);
  if (missing > 0)
    throw new UsageError(
      `The backup lacks ${amount(missing, 'file')} that the database names and the store does not have. Are DATA_DIR and the S3_* settings the server's?`,
    );
}
