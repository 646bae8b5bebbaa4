import { type Client, createClient, type EarlyReplies } from './client.js';
import { defineElement } from './define-element.js';
import type { FarhireOptions } from './element-types.js';
import { JobBoard } from './job-board/job-board.js';
import { onDemand } from './on-demand.js';

/** A session, a draft or a sign-in under way: a first visit has none, and loads no code for them. */
function hasTraces(): boolean {
  try {
    return Object.keys(localStorage).some((name) => name.startsWith('farhire:'));
  } catch {
    return false;
  }
}

async function resume(client: Client): Promise<void> {
  const { accountOf } = await import('./account/account.js');
  accountOf(client);
}

/** Registers the four elements. A second call, as from a second script tag, does nothing. */
export function start(options: FarhireOptions, early?: EarlyReplies): void {
  if (customElements.get('farhire-job-board')) return;
  const client = createClient(options, early);

  defineElement(client, 'farhire-job-board', JobBoard, {
    query: 'string',
    company: 'string',
    country: 'string',
    pageSize: 'number',
    filters: 'string',
    urlSync: 'boolean',
  });
  defineElement(
    client,
    'farhire-apply-button',
    onDemand(async () => (await import('./apply-button/apply-button.js')).ApplyButton),
    { jobId: 'string', externalId: 'string' },
  );
  defineElement(
    client,
    'farhire-candidate-card',
    onDemand(async () => (await import('./candidate-card/public-candidate.js')).PublicCandidate),
    { candidateId: 'string' },
  );
  defineElement(
    client,
    'farhire-login',
    onDemand(async () => (await import('./login/login.js')).Login),
    {},
  );

  // Where this fails, the next thing that needs the session loads it and says so.
  if (client.key && hasTraces()) resume(client).catch(() => null);
}
