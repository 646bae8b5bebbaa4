import { parseArgs } from 'node:util';
import { readConfig } from '../config.js';
import { mailFolder } from '../platform/mail/mailer.js';
import { startServer } from '../start-server.js';

interface Stoppable {
  stop: () => Promise<void>;
}

function stopOnSignal(server: Stoppable): void {
  let stopping: Promise<void> | undefined;
  // npm passes on the signal that the terminal also sends, so it can come twice.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void (stopping ??= server.stop()));
}

async function serve(): Promise<Stoppable> {
  // A log on a full disk must not end the server.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  const config = readConfig(process.env);
  const server = await startServer(config);
  console.log(`Farhire is listening on ${server.url}`);
  if (!config.SMTP_URL) {
    console.warn(
      `\nWARNING: SMTP_URL is not set, so NO MAIL IS SENT.\nMail, sign-in codes included, only goes to the folder ${mailFolder(config)}\n`,
    );
  }
  return server;
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { demo: { type: 'boolean' } } });
  stopOnSignal(
    values.demo ? await (await import('../demo/start-demo.js')).startDemo(process.env) : await serve(),
  );
}
