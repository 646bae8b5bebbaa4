import { join } from 'node:path';
import type { Site } from '../../core/contract/schemas/sites.js';
import { type Environment, readConfig } from '../config.js';
import type { Context } from '../context.js';
import { accountIdOf } from '../modules/accounts/index.js';
import { startServer } from '../start-server.js';
import { actorFor } from './actor.js';
import { LUCIA } from './candidates.js';
import { TIDEWATER } from './companies.js';
import { COLLEAGUES } from './hiring.js';
import { addMailPage, MAIL_PATH } from './mail-page.js';
import { OPERATOR_EMAIL } from './operator.js';
import { servePartnerSite } from './partner-site.js';
import { seedDemo } from './seed.js';

/** The demo's site, which a visitor may have changed or deleted since. With an origin, it allows that one too. */
async function demoSite(context: Context, id: string, origin?: string): Promise<Site | null> {
  const employer = await actorFor(context, (await accountIdOf(context, TIDEWATER.owner.email)) ?? '');
  const { sites } = await employer.call('listSites', {});
  const site = sites.find((candidate) => candidate.id === id) ?? null;
  return site && origin ? (await employer.call('updateSite', { ...site, origins: [origin] })).site : site;
}

export async function startDemo({
  PORT,
  DATA_DIR,
  LOG_LEVEL = 'warn',
  ALLOW_PRIVATE_URLS,
}: Environment): Promise<{ stop: () => Promise<void> }> {
  // No other setting is read, so the demo can't reach a real database or mailbox, or leave loopback.
  const config = readConfig({
    PORT,
    LOG_LEVEL,
    ALLOW_PRIVATE_URLS,
    DATA_DIR: DATA_DIR ? join(DATA_DIR, 'demo') : '.demo',
    RATE_LIMITS: 'off',
  });
  // The mail page hands replies over itself, so there is no mailbox to read.
  const server = await startServer(
    { ...config, REPLY_ADDRESS: 'replies@demo.example' },
    { extend: addMailPage },
  );
  const { siteId, jobId, candidateId } = await seedDemo(server.context);
  const partner = await servePartnerSite(config.PORT && config.PORT + 1, async () => ({
    'https://jobs.example.com': server.url,
    pk_YOUR_KEY: (await demoSite(server.context, siteId))?.key ?? '',
    YOUR_JOB_ID: jobId,
    YOUR_CANDIDATE_ID: candidateId,
  }));
  await demoSite(server.context, siteId, partner.url);

  console.log(`The Farhire demo is running. Its companies and people are fictional.

  Marketplace and dashboard   ${server.url}
  A partner's career site     ${partner.url}
  Mail, with sign-in codes    ${server.url}${MAIL_PATH}

Sign in by code as ${TIDEWATER.owner.email} or ${LUCIA.email}, or apply on the career site with any address.
${COLLEAGUES.manager.email} manages one job, and ${COLLEAGUES.interviewer.email} interviews for it.
As ${OPERATOR_EMAIL} you also get the operator's screen.
To start afresh, delete ${config.DATA_DIR}`);

  return { stop: () => partner.stop().then(server.stop) };
}
