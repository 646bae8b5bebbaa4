import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import type { Config } from '../../config.js';
import { PermanentFailure } from '../outbox/task.js';
import type { Letter } from './letter.js';

export interface OutgoingMail {
  from: string | { name: string; address: string };
  to: string;
  subject: string;
  text: string;
  html: string;
  messageId: string;
  headers?: Record<string, string>;
  replyTo?: string;
  envelope?: { from: string; to: string };
  attachments?: { filename: string; contentType: string; content: Buffer }[];
  icalEvent?: Letter['calendar'];
}

export interface Mailer {
  send: (mail: OutgoingMail) => Promise<void>;
  close: () => void;
}

export function mailFolder(config: Config): string {
  return join(config.DATA_DIR, 'mail');
}

export const SMTP_CONNECTIONS = 8;

/** RFC 3463: the recipient's address is wrong or has moved, or their mailbox is disabled. */
const RECIPIENT_STATUS = /^5\.(1\.([0-46]|10)|2\.1)$/;
/** Some servers give no such status, and then only their words tell that our own setup is refused. */
const SETUP_WORDS = /relay(ing)?\b(?! recipient)|auth|log ?in|rcpthosts|block|polic/i;

interface SmtpError extends Error {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/** A refused login, sender or relay is the operator's to mend, and the mail waits for that. */
function isRefusedForGood({ code, command, response = '', responseCode = 0 }: SmtpError): boolean {
  if (responseCode < 500) return false;
  if (command !== 'RCPT TO') return code === 'EMESSAGE';
  const status = /^\d+[ -](5\.[1-9]\.\d+)/.exec(response)?.[1];
  const words = response.replace(/\S*@\S*/g, '');
  if (/sender/i.test(words)) return false;
  return status ? RECIPIENT_STATUS.test(status) : responseCode >= 550 && !SETUP_WORDS.test(words);
}

function smtpMailer(url: string): Mailer {
  const transport = createTransport({
    url,
    pool: true,
    maxConnections: SMTP_CONNECTIONS,
    // The outbox does the retrying.
    maxRequeues: 0,
    connectionTimeout: 15_000,
    greetingTimeout: 15_000,
    socketTimeout: 30_000,
  });
  return {
    async send(mail) {
      try {
        await transport.sendMail(mail);
      } catch (error) {
        throw isRefusedForGood(error as SmtpError) ? new PermanentFailure((error as Error).message) : error;
      }
    },
    close: () => transport.close(),
  };
}

function folderMailer(folder: string): Mailer {
  const transport = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  return {
    async send(mail) {
      const { message } = await transport.sendMail(mail);
      const name = `${new Date().toISOString().replace(/\D/g, '')}-${mail.messageId.slice(1, 9)}`;
      await mkdir(folder, { recursive: true });
      // Whoever watches the folder must never see half a mail.
      await writeFile(join(folder, `.${name}`), message);
      await rename(join(folder, `.${name}`), join(folder, `${name}.eml`));
    },
    close: () => transport.close(),
  };
}

export function createMailer(config: Config): Mailer {
  return config.SMTP_URL ? smtpMailer(config.SMTP_URL) : folderMailer(mailFolder(config));
}
