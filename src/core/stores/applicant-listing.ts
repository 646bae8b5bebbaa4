import type { Api } from '../api/api-client.js';
import type { Input, Reply } from '../contract/route.js';
import { findApplicants } from '../contract/routes/applications.js';

export type ListWish = Omit<Input<'findApplicants'>, 'jobId' | 'first'>;

/** The server's answer to a wish. */
export interface Listing extends Omit<Reply<'findApplicants'>, 'ids'> {
  /** The wish, as JSON. */
  key: string;
  limit: number;
  hasMore: boolean;
  /** All who were ever listed for this wish, so that an undo brings someone back at once. */
  ids: ReadonlySet<string>;
}

export interface Lister {
  want: (wish: ListWish, limit: number) => void;
  /** Asks again. Calls that come meanwhile become one more request, and all resolve after that. */
  update: () => Promise<void>;
}

/** `hold` fetches the listed applicants, before `show` is given the listing. */
export function createLister(
  api: Api,
  jobId: string,
  hold: (ids: string[]) => Promise<void>,
  show: (listing: Listing) => void,
): Lister {
  let wanted: { wish: ListWish; limit: number } | undefined;
  let shown: Listing | undefined;
  let running: Promise<unknown> = Promise.resolve();
  let next: Promise<void> | undefined;

  async function ask(): Promise<void> {
    next = undefined;
    if (!wanted) return;
    const { wish, limit } = wanted;
    const { ids, ...found } = await api.call(findApplicants, { jobId, ...wish, first: limit });
    await hold(ids);
    const key = JSON.stringify(wish);
    const count = wish.status
      ? found.counts[wish.status]
      : Object.values(found.counts).reduce((a, b) => a + b);
    const earlier = shown?.key === key ? shown.ids : [];
    show((shown = { ...found, key, limit, hasMore: count > limit, ids: new Set([...earlier, ...ids]) }));
  }

  return {
    want: (wish, limit) => void (wanted = { wish, limit }),
    update() {
      next ??= running.then(ask);
      running = next.catch(() => undefined);
      return next;
    },
  };
}
