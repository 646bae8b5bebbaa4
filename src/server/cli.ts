#!/usr/bin/env node
import { UsageError } from './usage-error.js';

interface Command {
  usage: string;
  summary: string;
  load: () => Promise<{ run: (args: string[]) => Promise<void> }>;
}

const COMMANDS: Record<string, Command> = {
  serve: {
    usage: 'serve [--demo]',
    summary: 'Migrate the database and serve everything on one port.',
    load: () => import('./commands/serve.js'),
  },
};

function help(commands: Command[]): string {
  const lines = commands.map(({ usage, summary }) => `  farhire ${usage}\n      ${summary}`);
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
    error instanceof UsageError || error.code?.startsWith('ERR_PARSE_ARGS') || error.syscall;
  console.error(isOperators ? error.message : error);
  process.exitCode = 1;
});
