import { useEffect, useMemo, useState } from 'react';
import { useSearchParams } from 'react-router';
import { MAX_PAGE_SIZE, MAX_QUERY_LENGTH } from '../../../core/contract/limits.js';
import type { Applicant } from '../../../core/contract/schemas/applications.js';
import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import { APPLICATION_STATUSES, type ApplicationStatus } from '../../../core/contract/vocabulary.js';
import {
  APPLICANT_ORDERS,
  averageRating,
  isApplicantFilter,
  passesFilter,
} from '../../../core/domain/applicant-filters.js';
import { hasAllTerms, searchTerms } from '../../../core/domain/applicant-search.js';
import { type Wording, wordingsOf } from '../../../core/domain/wordings.js';
import type { ListWish } from '../../../core/stores/applicant-listing.js';
import type { ApplicantReview, HeldApplicant, ReviewState } from '../../../core/stores/applicant-review.js';
import { useDebounced } from '../../../ui/primitives/debounce.js';

export type Group = ApplicationStatus | 'all';

export interface ApplicantView {
  group: Group;
  query: string;
  terms: RegExp[];
  /** Everyone who is held, in the chosen order. Only here do those who have departed keep their place. */
  ordered: HeldApplicant[];
  /** Those in the chosen group who pass the search and the filters. Of a long list, the first. */
  shown: Applicant[];
  /** How many of a group pass, among all applicants. Undefined while the server counts. */
  countOf: (group: Group) => number | undefined;
  /** Whether `shown` is what was asked for. */
  isSettled: boolean;
  /** Set where more belong in the list than are shown. */
  showMore?: () => void;
  /** Whether someone belongs further down a list that is still short enough to be fetched as far as them. */
  isJustBeyond: (applicant: Applicant) => boolean;
  /** All who belong in the list. */
  readAll: () => Promise<Applicant[]>;
  wordings: Wording[];
  filterCount: number;
  /** Changes whenever the person asks for another list. */
  key: string;
  /** The instant by which eligibility and deadlines are judged. */
  now: number;
  setting: (name: string) => string;
  set: (name: string, value: string) => void;
  setQuery: (query: string) => void;
  clear: () => void;
}

/** As many as the first page of applicants holds, so that the first list needs no second page. */
const LISTED_AT_ONCE = MAX_PAGE_SIZE;
const LISTED_FOR_A_LINK = 5 * LISTED_AT_ONCE;

/** Ranks by the ratings as they stood when this order was chosen, so that rating someone doesn't move them. */
function useOrder(applicants: HeldApplicant[], sort: string): HeldApplicant[] {
  const rank = (kept: Iterable<[string, number]> = []): { sort: string; ratings: Map<string, number> } => ({
    sort,
    ratings: new Map([
      ...applicants.map((one): [string, number] => [one.id, averageRating(one) ?? 0]),
      ...kept,
    ]),
  });
  const [ranked, setRanked] = useState(rank);
  if (ranked.sort !== sort) setRanked(rank());
  else if (ranked.ratings.size < applicants.length) setRanked(rank(ranked.ratings));
  return useMemo(() => {
    const ratingOf = ({ id }: Applicant): number => ranked.ratings.get(id) ?? 0;
    if (sort === 'rating') return applicants.toSorted((a, b) => ratingOf(b) - ratingOf(a));
    return sort === 'oldest' ? applicants.toReversed() : applicants;
  }, [applicants, sort, ranked]);
}

/** A link may lead to someone far down a long list. Says whether they are held, or have been looked for. */
function useLinked(
  review: ApplicantReview,
  { isLong, withDeparted }: ReviewState,
  linkedId: string,
): boolean {
  const [soughtId, setSoughtId] = useState('');
  const isMissing =
    isLong && linkedId !== '' && linkedId !== soughtId && !withDeparted.some(({ id }) => id === linkedId);
  useEffect(() => {
    const note = (): void => setSoughtId(linkedId);
    if (isMissing) void review.reread([linkedId]).then(note, note);
  }, [review, isMissing, linkedId]);
  return !isMissing;
}

/** The group, the order and the filters are in the address, so that they survive a reload and can be passed on. */
export function useApplicantView(
  job: JobSummary,
  review: ApplicantReview,
  state: ReviewState,
): ApplicantView {
  const { withDeparted: applicants, isLong, listing, status } = state;
  const [params, setParams] = useSearchParams();
  const [query, setQuery] = useState('');
  const [now] = useState(Date.now);
  const setting = (name: string): string => params.get(name) ?? '';
  const group = [...APPLICATION_STATUSES, 'all' as const].find((name) => name === setting('status')) ?? 'new';
  const sort = APPLICANT_ORDERS.find((name) => name === setting('sort'));
  const filters = [...params].filter(([name]) => isApplicantFilter(name));
  const filterText = new URLSearchParams(filters).toString();

  const wishFor = (words: string): ListWish => ({
    ...{ sort, status: group === 'all' ? undefined : group },
    ...{ query: words.slice(0, MAX_QUERY_LENGTH), filters: Object.fromEntries(filters) },
  });
  const key = JSON.stringify(wishFor(query));
  const askedKey = JSON.stringify(wishFor(useDebounced(query)));
  const [longer, setLonger] = useState({ key, limit: LISTED_AT_ONCE });
  const limit = longer.key === askedKey ? longer.limit : LISTED_AT_ONCE;
  useEffect(() => review.list(JSON.parse(askedKey) as ListWish, limit), [review, askedKey, limit]);
  const listed = listing?.key === key ? listing : null;
  const isLinkRead = useLinked(review, state, setting('applicant'));

  const terms = useMemo(() => searchTerms(query), [query]);
  const ordered = useOrder(applicants, setting('sort'));
  const asked = listing?.questions;
  const wordings = useMemo(
    () => wordingsOf(job.questions, [...applicants, { questions: asked ?? [], answers: {} }]),
    [job, applicants, asked],
  );
  const listedIds = listed?.ids;
  const matching = useMemo(() => {
    const wanted = [...new URLSearchParams(filterText)];
    return ordered.filter(
      (applicant) =>
        !applicant.departure &&
        wanted.every((filter) => passesFilter(applicant, filter, { job, now, wordings })) &&
        hasAllTerms(applicant, terms),
    );
  }, [ordered, filterText, terms, job, now, wordings]);
  const inGroup = useMemo(
    () => matching.filter((applicant) => group === 'all' || applicant.status === group),
    [matching, group],
  );
  const shown = useMemo(() => inGroup.filter(({ id }) => listedIds?.has(id) !== false), [inGroup, listedIds]);

  function countOf(one: Group): number | undefined {
    if (!isLong) return matching.filter((applicant) => one === 'all' || applicant.status === one).length;
    if (!listed) return undefined;
    return one === 'all'
      ? Object.values(listed.counts).reduce((sum, count) => sum + count)
      : listed.counts[one];
  }

  const keep = (entries: [string, string][]): void =>
    setParams(entries, { replace: true, preventScrollReset: true });
  return {
    ...{ group, query, terms, ordered, shown, wordings, now, key, countOf, setting, setQuery },
    filterCount: filters.length,
    isSettled: status === 'failed' || (status === 'succeeded' && (!isLong || listed !== null) && isLinkRead),
    showMore: listed?.hasMore ? () => setLonger({ key, limit: listed.limit + LISTED_AT_ONCE }) : undefined,
    isJustBeyond: (applicant) =>
      listed !== null &&
      listed.limit < LISTED_FOR_A_LINK &&
      !listed.ids.has(applicant.id) &&
      inGroup.includes(applicant),
    readAll: async () => (isLong ? review.readAll(wishFor(query)) : shown),
    set: (name, value) =>
      keep(Object.entries({ ...Object.fromEntries(params), [name]: value }).filter(([, kept]) => kept)),
    clear() {
      setQuery('');
      keep([...params].filter(([name]) => !isApplicantFilter(name)));
    },
  };
}
