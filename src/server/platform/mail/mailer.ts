import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import type { Config } from '../../config.js';
import { PermanentFailure } from '../outbox/task.js';

export interface OutgoingMail {
  from: string | { name: string; address: string };
  to: string;
  subject: string;
  text: string;
  html: string;
  messageId: string;
  headers?: Record<string, string>;
}

export interface Mailer {
  send: (mail: OutgoingMail) => Promise<void>;
  close: () => void;
}

export function mailFolder(config: Config): string {
  return join(config.DATA_DIR, 'mail');
}

function smtpMailer(url: string): Mailer {
  const transport = createTransport({
    url,
    connectionTimeout: 15_000,
    greetingTimeout: 15_000,
    socketTimeout: 30_000,
  });
  return {
    async send(mail) {
      try {
        await transport.sendMail(mail);
      } catch (error) {
        // A refused login or sender is the operator's to mend, and the mail waits for that.
        const {
          command,
          responseCode = 0,
          message,
        } = error as Error & { command?: string; responseCode?: number };
        throw command === 'RCPT TO' && responseCode >= 500 ? new PermanentFailure(message) : error;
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
