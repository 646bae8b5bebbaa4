import type { Context } from '../context.js';
import { addOperator } from '../modules/operator/index.js';
import { ensureAccount } from '../modules/sign-in/index.js';
import { type Actor, actorFor } from './actor.js';

export const OPERATOR_EMAIL = 'operator@example.com';

export async function addDemoOperator(
  tx: Context,
  reporter: Actor,
  [firstJobId = '', secondJobId = '']: string[],
): Promise<void> {
  await ensureAccount(tx, OPERATOR_EMAIL, { firstName: 'Ines', lastName: 'Varga' });
  await addOperator(tx, OPERATOR_EMAIL);
  await reporter.call(
    'createReport',
    {
      kind: 'job',
      targetId: firstJobId,
      reason: 'misleading',
      details: 'They told me that this role was filled last week.',
    },
    { daysAgo: 1 },
  );
  await reporter.call('createReport', {
    kind: 'job',
    targetId: secondJobId,
    reason: 'spam',
    details: 'I think that this is posted twice.',
  });
}

export async function curateDemo(tx: Context, featuredId: string): Promise<void> {
  const operator = await actorFor(tx, await ensureAccount(tx, OPERATOR_EMAIL, {}));
  await operator.call('featureJob', { id: featuredId, days: 30 });
  await operator.call('saveTextPage', {
    slug: 'about',
    language: 'en',
    title: 'About',
    body: '<p>This is a demo. Its companies, people and jobs are made up.</p><h3>Make it your own</h3><p>Sign in as operator@example.com to change this page, the headline, the navigation and the logo.</p>',
  });
}
