import { atom, type ReadableAtom } from 'nanostores';
import type { Api } from '../api/api-client.js';
import { type ApiError, asApiError } from '../api/api-error.js';
import { MAX_PAGE_SIZE } from '../contract/limits.js';
import type { Reply } from '../contract/route.js';
import { findApplicants, listApplicants } from '../contract/routes/applications.js';
import type { Applicant } from '../contract/schemas/applications.js';
import { createLister, type Listing, type ListWish } from './applicant-listing.js';
import type { LoadingStatus } from './loading-status.js';

/** A job with more applicants than this has a long list. */
const HELD_WHOLE = 300;

export type Departure = 'withdrawn' | 'erased';

export interface HeldApplicant extends Applicant {
  /** Set once the company may no longer read the application. What it said is then dropped. */
  departure?: Departure;
}

export interface ReviewState {
  /** `pending` until every applicant is held, or the list is known to be long. The first are there before. */
  status: LoadingStatus;
  error: ApiError | null;
  /** Newest first, with the changes that are still on their way. */
  applicants: Applicant[];
  /** The same, with those who departed while they were held, so that an open one can stay on the screen. */
  withDeparted: HeldApplicant[];
  count: number;
  /** Only some are held, and `listing` says who belongs in the list that was asked for. */
  isLong: boolean;
  listing: Listing | null;
  isSaving: boolean;
}

export type Change = (applicant: Applicant) => Applicant;

/**
 * Holds a job's applicants, so that moving among them, filtering and searching ask nothing of the network. Of a long
 * list it holds those who have been shown, and the server searches the rest.
 */
export interface ApplicantReview {
  $state: ReadableAtom<ReviewState>;
  load: () => Promise<void>;
  /** Says what the screen shows, which matters where the list is long. */
  list: (wish: ListWish, limit: number) => void;
  /** Everyone whom a wish lists, without their résumés' texts. They are not held. */
  readAll: (wish: ListWish) => Promise<Applicant[]>;
  /** Reads one again. Many in a row become one request. */
  refresh: (id: string) => void;
  /** Reads these again after the changes under way, and rejects where that fails. */
  reread: (ids: string[]) => Promise<void>;
  /** Shows a change at once, sends it after those before it, and takes it back if that fails. */
  save: <Result>(ids: string[], change: Change, send: () => Promise<Result>) => Promise<Result>;
  stop: () => void;
}

function newestFirst(a: Applicant, b: Applicant): number {
  return a.createdAt + a.id < b.createdAt + b.id ? 1 : -1;
}

function departed(applicant: Applicant, departure: Departure): HeldApplicant {
  return {
    ...applicant,
    ...{ departure, phone: null, coverLetter: null, resume: null, resumeText: null },
    ...{ questions: [], answers: {}, notes: [], ratings: [], history: [] },
  };
}

export function createApplicantReview(api: Api, jobId: string): ApplicantReview {
  const $state = atom<ReviewState>({
    status: 'idle',
    error: null,
    applicants: [],
    withDeparted: [],
    count: 0,
    isLong: false,
    listing: null,
    isSaving: false,
  });
  const held = new Map<string, HeldApplicant>();
  const unsent = new Set<{ ids: Set<string>; change: Change }>();
  const stale = new Set<string>();
  let loading: AbortController | null = null;
  let listingError: ApiError | undefined;
  // Reads wait in line with the writes, so that an old answer never covers a newer change.
  let line: Promise<unknown> = Promise.resolve();

  function inLine<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = line.then(work);
    line = result.catch(() => undefined);
    return result;
  }

  function publish(changes: Partial<ReviewState> = {}): void {
    const withDeparted = [...held.values()].sort(newestFirst).map((applicant): HeldApplicant => {
      if (applicant.departure) return applicant;
      let shown = applicant;
      for (const { ids, change } of unsent) if (ids.has(applicant.id)) shown = change(shown);
      return shown;
    });
    const applicants = withDeparted.filter(({ departure }) => !departure);
    $state.set({ ...$state.get(), ...changes, applicants, withDeparted, isSaving: unsent.size > 0 });
  }

  async function* pagesOf(
    all: string[],
    withResumeText: boolean,
  ): AsyncGenerator<[string[], Reply<'listApplicants'>]> {
    for (let start = 0; start < all.length; start += MAX_PAGE_SIZE) {
      const ids = all.slice(start, start + MAX_PAGE_SIZE);
      yield [ids, await api.call(listApplicants, { jobId, ids, limit: MAX_PAGE_SIZE, withResumeText })];
    }
  }

  async function read(all: string[]): Promise<void> {
    for await (const [ids, { applicants, withdrawnIds }] of pagesOf(all, true)) {
      const found = new Map(applicants.map((applicant) => [applicant.id, applicant]));
      for (const id of ids) {
        const [known, departure] = [
          held.get(id),
          withdrawnIds?.includes(id) ? 'withdrawn' : 'erased',
        ] as const;
        const latest = found.get(id) ?? (known && departed(known, departure));
        if (latest) held.set(id, latest);
      }
      publish();
    }
  }

  async function readAll(wish: ListWish): Promise<Applicant[]> {
    const { ids } = await api.call(findApplicants, { jobId, ...wish });
    const found = new Map<string, Applicant>();
    for await (const [, { applicants }] of pagesOf(ids, false))
      for (const one of applicants) found.set(one.id, one);
    return ids.flatMap((id) => found.get(id) ?? []);
  }

  function readStale(): Promise<void> {
    // Asked only now, as someone may have been on their way here when they changed.
    const ids = [...stale].filter((id) => !$state.get().isLong || held.has(id));
    stale.clear();
    return read(ids);
  }

  const reread = (ids: string[]): Promise<void> => inLine(() => read(ids));

  const lister = createLister(
    api,
    jobId,
    async (ids) => {
      const missing = ids.filter((id) => !held.has(id));
      if (missing.length > 0) await reread(missing);
    },
    (listing) => {
      const state = $state.get();
      const isMended = state.error !== null && state.error === listingError;
      $state.set({ ...state, listing, ...(isMended && { status: 'succeeded', error: null }) });
    },
  );

  function updateListing(): void {
    if ($state.get().isLong)
      lister
        .update()
        .catch((error: unknown) => publish({ status: 'failed', error: (listingError = asApiError(error)) }));
  }

  function list(wish: ListWish, limit: number): void {
    lister.want(wish, limit);
    updateListing();
  }

  function refresh(id: string): void {
    updateListing();

    // A lost refresh leaves what is shown, and the next load mends it.
    if (stale.size === 0) inLine(readStale).catch(() => undefined);
    stale.add(id);
  }

  async function load(): Promise<void> {
    loading?.abort();
    const { signal } = (loading = new AbortController());
    const unseen = new Set($state.get().applicants.map(({ id }) => id));
    const readPage = async (lastKey: string | null): Promise<string | null> => {
      const page = await api.call(
        listApplicants,
        { jobId, lastKey, limit: MAX_PAGE_SIZE, withResumeText: true },
        { signal },
      );
      for (const applicant of page.applicants) {
        held.set(applicant.id, applicant);
        unseen.delete(applicant.id);
      }
      const isLong = $state.get().isLong || (!lastKey && page.count > HELD_WHOLE);
      publish({ count: page.count, isLong });
      return isLong ? null : page.lastKey;
    };

    publish({ status: 'pending', error: null });
    try {
      let lastKey: string | null = null;
      do lastKey = await inLine(readPage.bind(null, lastKey));
      while (lastKey);
      await reread([...unseen]);
      updateListing();
      if (!signal.aborted) publish({ status: 'succeeded' });
    } catch (error) {
      if (!signal.aborted) publish({ status: 'failed', error: asApiError(error) });
    }
  }

  function save<Result>(ids: string[], change: Change, send: () => Promise<Result>): Promise<Result> {
    const entry = { ids: new Set(ids), change };
    unsent.add(entry);
    publish();
    return inLine(async () => {
      try {
        const result = await send();
        for (const [id, applicant] of held) if (entry.ids.has(id)) held.set(id, change(applicant));
        return result;
      } finally {
        unsent.delete(entry);
        publish();
        ids.forEach(refresh);
      }
    });
  }

  return { $state, load, list, readAll, refresh, reread, save, stop: () => loading?.abort() };
}
