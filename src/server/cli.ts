#!/usr/bin/env node
import { isPassingFault } from './platform/passing-fault.js';
import { UsageError } from './usage-error.js';

interface Command {
  usage: string;
  summary: string;
  /** Shown only in the command's own help. */
  options?: Record<string, string>;
  load: () => Promise<{ run: (args: string[]) => Promise<void> }>;
}

const COMMANDS: Record<string, Command> = {
  serve: {
    usage: 'serve [--demo]',
    summary: 'Migrate the database and serve everything on one port.',
    load: () => import('./commands/serve.js'),
  },
  import: {
    usage: 'import FILE|URL --employer EMAIL [--apply here|link] [--dry-run] [--json]',
    summary: 'Import jobs, or update them from the same source. The employer is created if needed.',
    options: {
      '--apply here|link': "Take applications here, or at each job's link (the default).",
      '--dry-run': 'Report what would happen, and write nothing.',
      '--json': 'Print {jobs, skipped, warnings}.',
      '--company NAME': "Show this company on every job, in place of the file's.",
      '--map HEADER=FIELD': 'Read a column as that field, or with HEADER= as none. Repeatable.',
      '--date-order dmy|mdy': 'How to read 03/04/2026.',
      '--currency CODE': 'The currency of pay that names none.',
      '--source NAME': "Keep this file's ids apart from those of other files.",
    },
    load: () => import('./commands/import.js'),
  },
  admin: {
    usage: 'admin add EMAIL | remove EMAIL | list',
    summary: 'Make an account an operator, unmake one, or list them.',
    load: () => import('./commands/admin.js'),
  },
  export: {
    usage: 'export [--format json|csv] [--employer EMAIL] [--output FILE]',
    summary: 'Write out every job, in a form that imports back.',
    options: {
      '--format json|csv': 'JSON, unless the output is a .csv file.',
      '--employer EMAIL': "Only the jobs of this member's company.",
      '--output FILE': 'Write there, and not to standard output.',
    },
    load: () => import('./commands/export.js'),
  },
  backup: {
    usage: 'backup FILE|-',
    summary: 'Copy all data and files as of one moment, while the server goes on serving.',
    load: () => import('./commands/backup.js'),
  },
  restore: {
    usage: 'restore FILE [--check]',
    summary: 'Bring a backup back into an empty installation, on either database and either file store.',
    options: { '--check': 'Only read the backup through, and say whether it is whole.' },
    load: () => import('./commands/restore.js'),
  },
};

function help(commands: Command[]): string {
  const lines = commands.map(({ usage, summary }) => `  farhire ${usage}\n      ${summary}`);
  const options = Object.entries((commands.length === 1 && commands[0]?.options) || {});
  if (options.length > 0)
    lines.push('\nOptions:', ...options.map(([flag, meaning]) => `  ${flag.padEnd(22)}${meaning}`));
  return `Usage:\n${lines.join('\n')}\n\nSettings are environment variables, such as PORT, DATA_DIR and SMTP_URL.`;
}

async function main([name = '--help', ...args]: string[]): Promise<void> {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if ([name, ...args].some((word) => word === '--help' || word === '-h')) {
    console.log(help(command ? [command] : Object.values(COMMANDS)));
  } else if (command) {
    await (await command.load()).run(args);
  } else {
    throw new UsageError(`There is no command "${name}".\n\n${help(Object.values(COMMANDS))}`);
  }
}

main(process.argv.slice(2)).catch((error: NodeJS.ErrnoException) => {
  const isOperators =
    error instanceof UsageError ||
    error.code?.startsWith('ERR_PARSE_ARGS') ||
    error.syscall ||
    isPassingFault(error);
  console.error(isOperators ? error.message : error);
  process.exitCode = 1;
});
