import { map, type ReadableAtom } from 'nanostores';
import type { Api } from '../api/api-client.js';
import type { Reply } from '../contract/route.js';
import { getJobMarks, saveJob, unsaveJob } from '../contract/routes/saved.js';

export type JobMarks = Reply<'getJobMarks'>;

export interface JobMarksStore {
  $marks: ReadableAtom<JobMarks>;
  /** Never throws: without its marks a list is still of use. */
  refresh: () => Promise<void>;
  /** Shows at once, and is taken back where the server refuses. */
  setSaved: (jobId: string, isSaved: boolean) => Promise<void>;
  reset: () => void;
}

export function createJobMarks(api: Api): JobMarksStore {
  const $marks = map<JobMarks>({ saved: [], applied: [] });
  let changes = 0;
  // Quick presses must reach the server in their order.
  let writes: Promise<unknown> = Promise.resolve();

  function show(jobId: string, isSaved: boolean): void {
    const others = $marks.get().saved.filter((id) => id !== jobId);
    $marks.setKey('saved', isSaved ? [...others, jobId] : others);
  }

  async function refresh(): Promise<void> {
    const before = changes;
    await writes;
    const marks = await api.call(getJobMarks, {}).catch(() => null);
    if (!marks) return;
    if (changes === before) $marks.set(marks);
    else await refresh();
  }

  return {
    $marks,
    refresh,
    async setSaved(jobId, isSaved) {
      changes++;
      show(jobId, isSaved);
      const write = writes.then(() =>
        isSaved ? api.call(saveJob, { jobId }) : api.call(unsaveJob, { jobId }),
      );
      writes = write.catch(() => show(jobId, !isSaved));
      await write;
    },
    reset() {
      changes++;
      $marks.set({ saved: [], applied: [] });
    },
  };
}
