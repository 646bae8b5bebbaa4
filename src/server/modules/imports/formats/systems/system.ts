import { escapeHtml } from '../../../../platform/html.js';
import type { PageRequest, Posting } from '../../posting.js';
import { descriptionHtml } from '../../values/description.js';
import { decodeEntities } from '../../values/text.js';
import { joined, textAt } from '../loose-json.js';

export type SystemPosting = Omit<Posting, 'row'>;

/** How one hiring system's public JSON is found and read. */
export interface HiringSystem {
  /** Returns the request for the first page of jobs, where the address is one of this system's. */
  feedAt: (url: URL) => PageRequest | undefined;
  /** Returns the jobs of a reply, where they are not under one of the usual names. */
  jobsIn?: (reply: unknown) => unknown;
  recognizes: (job: unknown) => boolean;
  /** A job that was fetched has its own reply in `detail`, and the list has its address in `fetchedFrom`. */
  read: (job: unknown, reply: unknown) => SystemPosting;
  /** Returns the address of a job's own reply, for a system whose list lacks the text. */
  detailAt?: (job: unknown, list: URL) => string;
  /** Of the reply it gets the texts and numbers at the top. */
  nextPage?: (reply: unknown, count: number, current: PageRequest) => PageRequest | undefined;
  /** An earlier release imported such a job as a table's row. It keeps that source, or importing it again would double it. */
  wasTableRow?: (job: unknown) => boolean;
  /** The warning for a list in which no job has a text. */
  withoutTexts?: string;
}

export function segmentsOf(url: URL): string[] {
  return url.pathname.split('/').filter(Boolean);
}

/** Returns the address with these parameters set, and its others kept. */
export function withQuery(address: URL | string, parameters: Record<string, string | number>): PageRequest {
  const url = new URL(address);
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, String(value));
  return { url: url.href };
}

/** Makes "Tidewater Labs" of `tidewater-labs`, for the replies that name their company only in an address. */
export function companyOfSlug(slug: string | undefined): string | undefined {
  return slug?.replace(/%20|[-_]/g, ' ').replace(/(?<=^| )[a-z]/g, (letter) => letter.toUpperCase());
}

export function companyInLink(link: string | undefined): string | undefined {
  return companyOfSlug(
    /^https:\/\/(?:jobs|(?:job-)?boards)\.(?:eu\.)?(?:lever\.co|ashbyhq\.com|greenhouse\.io)\/(?!embed\/)([^/?#]+)\//.exec(
      link ?? '',
    )?.[1],
  );
}

/** Returns the address that a reply was fetched from. An uploaded reply has none. */
export function addressOf(reply: unknown): URL | undefined {
  const address = textAt(reply, 'fetchedFrom') ?? '';
  return URL.canParse(address) ? new URL(address) : undefined;
}

/** Joins the named parts of a place, as in `Leeds, England, United Kingdom`. */
export function placeAt(place: unknown, ...names: string[]): string | undefined {
  return joined(
    names.map((name) => textAt(place, name)),
    ', ',
  );
}

export function sectionHtml(heading: string | undefined, text: string | undefined): string {
  if (!text) return '';
  return `${heading ? `<h3>${escapeHtml(decodeEntities(heading))}</h3>` : ''}${descriptionHtml(text)}`;
}

export function isSet(job: unknown, ...path: string[]): boolean {
  return textAt(job, ...path) === 'true';
}
