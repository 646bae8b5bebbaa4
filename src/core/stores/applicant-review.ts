import { atom, type ReadableAtom } from 'nanostores';
import type { Api } from '../api/api-client.js';
import { type ApiError, asApiError } from '../api/api-error.js';
import { MAX_PAGE_SIZE } from '../contract/limits.js';
import { listApplicants } from '../contract/routes/applications.js';
import type { Applicant } from '../contract/schemas/applications.js';
import type { LoadingStatus } from './loading-status.js';

export interface ReviewState {
  /** `pending` until every applicant is held. The first are there long before. */
  status: LoadingStatus;
  error: ApiError | null;
  /** Newest first, with the changes that are still on their way. */
  applicants: Applicant[];
  count: number;
  isSaving: boolean;
}

export type Change = (applicant: Applicant) => Applicant;

/** Holds all of a job's applicants, so that moving among them, filtering and searching ask nothing of the network. */
export interface ApplicantReview {
  $state: ReadableAtom<ReviewState>;
  load: () => Promise<void>;
  /** Reads one again. Many in a row become one request. */
  refresh: (id: string) => void;
  /** Shows a change at once, sends it after those before it, and takes it back if that fails. */
  save: <Result>(ids: string[], change: Change, send: () => Promise<Result>) => Promise<Result>;
  stop: () => void;
}

function newestFirst(a: Applicant, b: Applicant): number {
  return a.createdAt + a.id < b.createdAt + b.id ? 1 : -1;
}

export function createApplicantReview(api: Api, jobId: string): ApplicantReview {
  const $state = atom<ReviewState>({
    status: 'idle',
    error: null,
    applicants: [],
    count: 0,
    isSaving: false,
  });
  const held = new Map<string, Applicant>();
  const unsent = new Set<{ ids: Set<string>; change: Change }>();
  const stale = new Set<string>();
  let loading: AbortController | null = null;
  // Reads wait in line with the writes, so that an old answer never covers a newer change.
  let line: Promise<unknown> = Promise.resolve();

  function inLine<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = line.then(work);
    line = result.catch(() => undefined);
    return result;
  }

  function publish(changes: Partial<ReviewState> = {}): void {
    const applicants = [...held.values()].sort(newestFirst).map((applicant) => {
      let shown = applicant;
      for (const { ids, change } of unsent) if (ids.has(applicant.id)) shown = change(shown);
      return shown;
    });
    $state.set({ ...$state.get(), ...changes, applicants, isSaving: unsent.size > 0 });
  }

  async function readStale(): Promise<void> {
    const all = [...stale];
    stale.clear();
    for (let start = 0; start < all.length; start += MAX_PAGE_SIZE) {
      const ids = all.slice(start, start + MAX_PAGE_SIZE);
      const { applicants } = await api.call(listApplicants, {
        jobId,
        ids,
        limit: MAX_PAGE_SIZE,
        withResumeText: true,
      });
      // One that doesn't come back has been withdrawn.
      for (const id of ids) held.delete(id);
      for (const applicant of applicants) held.set(applicant.id, applicant);
      publish();
    }
  }

  function refresh(id: string): void {
    // A lost refresh leaves what is shown, and the next load mends it.
    if (stale.size === 0) inLine(readStale).catch(() => undefined);
    stale.add(id);
  }

  async function load(): Promise<void> {
    loading?.abort();
    const { signal } = (loading = new AbortController());
    const unseen = new Set(held.keys());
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
      publish({ count: page.count });
      return page.lastKey;
    };

    publish({ status: 'pending', error: null });
    try {
      let lastKey: string | null = null;
      do lastKey = await inLine(readPage.bind(null, lastKey));
      while (lastKey);
      for (const id of unseen) held.delete(id);
      publish({ status: 'succeeded' });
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

  return { $state, load, refresh, save, stop: () => loading?.abort() };
}
