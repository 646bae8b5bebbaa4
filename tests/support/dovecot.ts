import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { ImapFlow } from 'imapflow';
import { createTransport } from 'nodemailer';
import { vi } from 'vitest';
import { findDovecot, freePort } from './programs.js';

export const REPLY_ADDRESS = 'replies@jobs.example.com';

function configOf(folder, port) {
  const { uid, gid, username } = userInfo();
  // Dovecot reads no mail as root, and switches users only as root.
  const [owner, accounts] =
    uid === 0
      ? ['uid=65534 gid=65534', '']
      : [
          `uid=${uid} gid=${gid}`,
          `default_login_user = ${username}\ndefault_internal_user = ${username}\ndefault_internal_group = ${execFileSync('id', ['-gn'])}`,
        ];
  return `${accounts}
base_dir = ${folder}/run
state_dir = ${folder}/state
log_path = ${folder}/log
protocols = imap
listen = 127.0.0.1
ssl = no
disable_plaintext_auth = no
auth_failure_delay = 0
first_valid_uid = 1
mail_location = maildir:${folder}/mail/%u
passdb {
  driver = static
  args = password=secret
}
userdb {
  driver = static
  args = ${owner} home=${folder}/mail/%u
}
service anvil {
  chroot =
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${port}
  }
}
`;
}

/** A real IMAP server on loopback, with an empty mailbox. */
export async function startDovecot() {
  const [folder, port] = [await mkdtemp(join(tmpdir(), 'farhire-imap-')), await freePort()];
  await mkdir(join(folder, 'mail'));
  await chmod(folder, 0o755);
  await chmod(join(folder, 'mail'), 0o777);
  await writeFile(join(folder, 'dovecot.conf'), configOf(folder, port));
  let child;

  async function connected(work) {
    const client = new ImapFlow({
      host: '127.0.0.1',
      port,
      secure: false,
      auth: { user: 'replies', pass: 'secret' },
      logger: false,
    });
    client.on('error', () => undefined);
    await client.connect();
    return work(client).finally(() => client.close());
  }
  async function start() {
    child = spawn(findDovecot(), ['-F', '-c', join(folder, 'dovecot.conf')], {
      stdio: 'inherit',
      detached: true,
    });
    await vi.waitFor(() => connected((client) => client.noop()), { timeout: 20_000, interval: 100 });
  }
  async function stop() {
    if (child.exitCode !== null || child.signalCode) return;
    // Its children hold the port for a while after an orderly end.
    process.kill(-child.pid, 'SIGKILL');
    await once(child, 'exit');
    await rm(join(folder, 'run'), { recursive: true, force: true });
  }

  await start();
  return {
    settings: { IMAP_URL: `imap://replies:secret@127.0.0.1:${port}`, REPLY_ADDRESS },
    deliver: (...sources) =>
      connected(async (client) => {
        for (const source of sources) await client.append('INBOX', source);
      }),
    count: () => connected(async (client) => (await client.mailboxOpen('INBOX')).exists),
    start,
    stop,
    remove: () => stop().then(() => rm(folder, { recursive: true, force: true })),
  };
}

export async function mailSource(mail) {
  return (await createTransport({ streamTransport: true, buffer: true, newline: 'windows' }).sendMail(mail))
    .message;
}

/** As a mail program answers: to Reply-To, with the mail quoted below. */
export function replyTo(mail, text, more) {
  const quoted = mail.text.replace(/^/gm, '> ');
  return mailSource({
    from: mail.recipients[0],
    to: mail.replyTo.text,
    subject: `Re: ${mail.subject}`,
    text: `${text}\n\nOn Tue, 5 Jan 2027 at 09:12, ${mail.from.text}\nwrote:\n\n${quoted}`,
    ...more,
  });
}
