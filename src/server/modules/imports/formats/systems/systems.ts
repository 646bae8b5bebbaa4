import type { ImportFormat } from '../../../../../core/contract/import-vocabulary.js';
import { MAX_IMPORT_ROWS } from '../../../../../core/contract/limits.js';
import type { FetchJson, PageRequest, Reading } from '../../posting.js';
import { tooManyRows } from '../../survey.js';
import { at, isObject, listAt } from '../loose-json.js';
import { ashby } from './ashby.js';
import { bamboohr } from './bamboohr.js';
import { greenhouse } from './greenhouse.js';
import { lever } from './lever.js';
import { personioFeedAt } from './personio.js';
import { recruitee } from './recruitee.js';
import { smartrecruiters } from './smartrecruiters.js';
import type { HiringSystem, SystemPosting } from './system.js';
import { teamtailor } from './teamtailor.js';
import { workable } from './workable.js';
import { workday } from './workday.js';

const SYSTEMS = Object.entries({
  greenhouse,
  lever,
  ashby,
  workable,
  recruitee,
  teamtailor,
  smartrecruiters,
  bamboohr,
  workday,
}) as [ImportFormat, HiringSystem][];

const SAMPLE_SIZE = 200;
const DETAILS_AT_ONCE = 4;

/** People know their careers page. Its jobs, with descriptions and pay, are at another address. */
export function firstPage(given: string): PageRequest {
  const url = new URL(given);
  const feeds = [personioFeedAt(url), ...SYSTEMS.map(([, { feedAt }]) => feedAt(url))];
  return feeds.find(Boolean) ?? { url: url.href };
}

export function pageAfter({ format, paging }: Reading, current: PageRequest): PageRequest | undefined {
  const [, system] = SYSTEMS.find(([name]) => name === format) ?? [];
  return paging && system?.nextPage?.(paging.reply, paging.count, current);
}

/** Puts each job's own reply into its `detail`, which is null for a job that has just been taken down. */
async function addDetails(
  jobs: unknown[],
  addressOf: (job: unknown) => string,
  fetchJson: FetchJson,
): Promise<void> {
  for (let start = 0; start < jobs.length; start += DETAILS_AT_ONCE) {
    const group = jobs.slice(start, start + DETAILS_AT_ONCE).filter(isObject);
    // All of them end before a failure is thrown, so that none writes into a folder that is gone.
    const results = await Promise.allSettled(
      group.map(async (job) => (job.detail = await fetchJson(addressOf(job)))),
    );
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }
}

function readingOf(format: ImportFormat, system: HiringSystem, reply: unknown, jobs: unknown[]): Reading {
  const { read, detailAt, withoutTexts, recognizes } = system;
  function postingOf(job: unknown): SystemPosting {
    if (!isObject(job)) return { skip: 'It is not a job.' };
    return detailAt && at(job, 'detail') === null ? { skip: 'It is no longer published.' } : read(job, reply);
  }
  const beside = Object.entries(isObject(reply) ? reply : {}).filter(
    ([, value]) => typeof value !== 'object',
  );
  const isList = isObject(reply) && Array.isArray(system.jobsIn?.(reply));
  async function completed(address: string, fetchJson: FetchJson): Promise<string> {
    await addDetails(jobs.filter(recognizes), (job) => detailAt?.(job, new URL(address)) ?? '', fetchJson);
    return JSON.stringify({ ...(reply as object), fetchedFrom: address });
  }
  return {
    format,
    source: system.wasTableRow?.(jobs[0]) ? 'table' : format,
    warnings: withoutTexts && !jobs.some((job) => postingOf(job).description) ? [withoutTexts] : [],
    *postings() {
      for (const [index, job] of jobs.entries()) yield { row: index + 1, ...postingOf(job) };
    },
    paging: { reply: Object.fromEntries(beside), count: jobs.length },
    ...(detailAt && isList && { completed }),
  };
}

/** Opens the reply of a hiring system. `usualJobs` is the list that stands under one of the usual names. */
export function openSystem(reply: unknown, usualJobs: unknown[] = []): Reading | undefined {
  for (const [format, system] of SYSTEMS) {
    const own = system.jobsIn?.(reply);
    const jobs = own ? listAt(own) : usualJobs;
    // The page after the last has no job to be known by.
    const isEmptyPage = Array.isArray(own) && own.length === 0 && usualJobs.length === 0;
    // A scraper's table may share one key with a system.
    const isOwn = (job: unknown): boolean =>
      isObject(job) && system.recognizes(job) && system.read(job, reply).title !== undefined;
    if (!isEmptyPage && !jobs.slice(0, SAMPLE_SIZE).some(isOwn)) continue;
    if (jobs.length > MAX_IMPORT_ROWS) throw tooManyRows();
    return readingOf(format, system, reply, jobs);
  }
  return undefined;
}
