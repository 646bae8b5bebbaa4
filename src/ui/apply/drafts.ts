import type { Input } from '../../core/contract/route.js';
import type { ApplicationValues } from './application-form.js';

const WEEK_MS = 7 * 86_400_000;
const STORE = 'drafts';

/** Names the database, and a mark in local storage by which a page knows of it without opening it. */
const DRAFTS_NAME = 'farhire:drafts';

export interface Draft {
  /** Whose it is: the lasting part of a site's key, or in the dashboard a user's id. */
  owner: string;
  about: Pick<Input<'createApplication'>, 'jobId' | 'country' | 'timeZone' | 'utmSource'>;
  values: ApplicationValues;
  /** `sending`: the person has sent it, and no answer has come. */
  step: 'form' | 'code' | 'sending';
  savedAt: number;
}

let database: Promise<IDBDatabase> | undefined;

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error());
  });
}

function open(): Promise<IDBDatabase> {
  const request = indexedDB.open(DRAFTS_NAME);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return resultOf(request);
}

/** Where storage is blocked or full there are no drafts, and applying works all the same. */
async function inStore<Result>(
  work: (store: IDBObjectStore) => IDBRequest<Result>,
  isSaving = false,
): Promise<Result | undefined> {
  try {
    if (isSaving) localStorage.setItem(DRAFTS_NAME, '1');
    else if (!localStorage.getItem(DRAFTS_NAME)) return undefined;
    const store = (await (database ??= open())).transaction(STORE, 'readwrite').objectStore(STORE);
    return await resultOf(work(store));
  } catch {
    return undefined;
  }
}

export async function saveDraft(draft: Draft): Promise<void> {
  await inStore((store) => store.put(draft, [draft.owner, draft.about.jobId]), true);
}

export async function eraseDraft({ owner, about }: Pick<Draft, 'owner' | 'about'>): Promise<void> {
  await inStore((store) => store.delete([owner, about.jobId]));
}

/** Reading also erases everyone's drafts that are over a week old. */
export async function draftsOf(owner: string): Promise<Draft[]> {
  const all = (await inStore((store) => store.getAll() as IDBRequest<Draft[]>)) ?? [];
  const expired = all.filter(({ savedAt }) => Date.now() - savedAt > WEEK_MS);
  await Promise.all(expired.map(eraseDraft));
  return all.filter((draft) => draft.owner === owner && !expired.includes(draft));
}

/** For signing out: the next person at this browser must not find them. */
export async function eraseDraftsOf(owner: string): Promise<void> {
  await Promise.all((await draftsOf(owner)).map(eraseDraft));
}
