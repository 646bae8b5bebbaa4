import type {
  ImportChoices,
  ImportPreview,
  ImportPreviewRow,
} from '../../../../core/contract/schemas/imports.js';
import type { Context } from '../../../context.js';
import { fromJson } from '../../../platform/database/json-column.js';
import { Refusal } from '../../../refusal.js';
import { roomFor } from '../../billing/index.js';
import { plainTextOf } from '../../jobs/index.js';
import { arrivesInactive } from '../counts.js';
import { isCurated } from '../curating.js';
import { BARE_WARNING, type RowResult, rowResults, underOwnName } from '../drafts.js';
import { sourceOf } from '../identity.js';
import { TAKEN_FROM_TEXT } from '../job-of-posting.js';
import { changesOf, plannedJob } from '../job-preview.js';
import { matchRows } from '../matching/match-rows.js';
import type { Reading } from '../posting.js';
import { type Plan, planBatch } from '../reconcile.js';
import { withRemembered } from '../remembered-lists.js';
import { surveyOf } from '../survey.js';
import type { ImportRow } from '../tables.js';
import { storable } from '../values/text.js';
import { findingsOf } from '../warning-groups.js';
import { withinLimit } from '../within-limit.js';
import { previewClosing } from './close-departed.js';
import { destinationOf } from './records.js';
import { withReading } from './stored-file.js';

const SHOWN_ROWS = 10;
/** A preview reads no further, so that it is quick however long the file is. */
const CHECKED_ROWS = 1000;
const ROWS_AT_ONCE = 100;
const SHOWN_CLOSING = 100;
const EXCERPT_LENGTH = 240;

async function* firstOf<Item>(
  items: AsyncIterable<Item> | Iterable<Item>,
  count: number,
): AsyncGenerator<Item> {
  let taken = 0;
  for await (const item of items) {
    yield item;
    if (++taken === count) return;
  }
}

function shownJob(plan: Plan, warnings: string[]): ImportPreviewRow['job'] {
  const {
    title,
    department,
    employmentType,
    workplace,
    location,
    hiresFrom,
    salary,
    skills,
    closesOn,
    status,
    description,
  } = plannedJob(plan, '');
  const excerpt = storable(plainTextOf(description).slice(0, EXCERPT_LENGTH)).replaceAll('\n', ' ');
  // A job may keep a value of its own, which is then not the text's.
  const planned = { ...(plan.stored ?? plan.draft.columns), ...plan.changes };
  const fromText = (['salary', 'hiresFrom'] as const).filter(
    (name) => warnings.includes(TAKEN_FROM_TEXT[name]) && planned[name] === plan.draft.columns[name],
  );
  return {
    title,
    department,
    employmentType,
    workplace,
    location,
    hiresFrom,
    salary,
    skills,
    closesOn,
    status,
    excerpt,
    fromText,
    ...(!plan.stored && plan.draft.postedAt && { postedAt: plan.draft.postedAt }),
  };
}

/** A row, and what importing it would do. */
interface CheckedRow extends Pick<ImportPreviewRow, 'row' | 'result' | 'notes'> {
  plan?: Plan;
  warnings: string[];
}

function checkedRow(result: RowResult, plan: Plan | undefined, refusal: string | undefined): CheckedRow {
  const { row, warnings } = result;
  if (!plan) return { row, warnings, result: 'skipped', notes: 'reason' in result ? [result.reason] : [] };
  if (refusal) return { row, warnings, plan, result: 'skipped', notes: [refusal] };
  const notes = warnings.filter((text) => text !== BARE_WARNING || plan.isBare);
  if (plan.keptEdits) notes.push('What was edited or deactivated here stays as it is.');
  return { row, warnings, plan, result: plan.result, notes };
}

function shownRow({ row, result, plan, notes, warnings }: CheckedRow): ImportPreviewRow {
  // The job's facts carry these as marks.
  const marked: string[] = Object.values(TAKEN_FROM_TEXT);
  return {
    row,
    result,
    job: plan ? shownJob(plan, warnings) : null,
    existing:
      plan?.stored && result !== 'skipped'
        ? { id: plan.jobId, title: plan.stored.title, changes: changesOf(plan) }
        : null,
    notes: notes.filter((text) => !marked.includes(text)),
  };
}

function summaryOf(rows: CheckedRow[], limitReason: string): Pick<ImportPreview, 'totals' | 'findings'> {
  const totals = { created: 0, updated: 0, unchanged: 0, skipped: 0 };
  for (const { result } of rows) totals[result]++;
  const findings = findingsOf(
    rows.flatMap(({ row, result, notes }) =>
      notes.map((text) => ({ row, text, kind: result === 'skipped' ? result : 'warning' })),
    ),
  );
  const inactive = rows.filter(({ plan }) => plan && arrivesInactive(plan)).length;
  return {
    totals: { ...totals, ...(inactive > 0 && { inactive }) },
    findings: findings.map((one) => (one.text === limitReason ? { ...one, isOverLimit: true } : one)),
  };
}

/** A held read is shown with its feed's choices, which are the ones that confirming it uses. */
export function previewImport(
  context: Context,
  row: ImportRow,
  given: ImportChoices,
): Promise<ImportPreview> {
  const heldFeedId = row.hold === 'held' ? row.feedId : null;
  if (row.status !== 'draft' && !heldFeedId)
    throw new Refusal('conflict', 'This import has already been started.');
  const choices = heldFeedId ? fromJson(row.choices) : withRemembered(given, fromJson(row.choices));
  return withReading(context, row, choices, async (whole) => {
    // Only the whole of a read tells which jobs it leaves out.
    const reading: Reading = heldFeedId
      ? whole
      : { ...whole, postings: () => firstOf(whole.postings(), CHECKED_ROWS) };
    const survey = await surveyOf(reading);
    const allResults = (): AsyncIterable<RowResult> =>
      rowResults(reading, survey.hints, choices, context.now());
    const destination = await destinationOf(context, row, sourceOf(reading, choices.source));
    const results: RowResult[] = [];
    for await (const result of firstOf(allResults(), CHECKED_ROWS)) results.push(result);
    const matches = await matchRows(context, destination, reading, heldFeedId ? allResults() : results);

    const keepsNames = await isCurated(context, row, choices);
    const drafts = results.flatMap((result) =>
      'reason' in result ? [] : keepsNames ? result : underOwnName(result),
    );
    const plans: Plan[] = [];
    for (let start = 0; start < drafts.length; start += ROWS_AT_ONCE)
      plans.push(
        ...(await planBatch(context, destination, matches, drafts.slice(start, start + ROWS_AT_ONCE))),
      );

    const closing = heldFeedId ? await previewClosing(context, row.companyId, heldFeedId, matches) : [];
    const { left, reason } = await roomFor(context, row.companyId, 'activeJobs');
    const admitted = new Set(withinLimit(plans, keepsNames ? Infinity : left + closing.length));
    const planOfRow = new Map(plans.map((plan) => [plan.draft.row, plan]));
    const checked = results.map((result) => {
      const plan = planOfRow.get(result.row);
      return checkedRow(result, plan, plan && admitted.has(plan) ? undefined : reason);
    });
    const rows = checked
      .filter(({ plan }, index) =>
        heldFeedId ? plan?.result !== 'unchanged' : index < SHOWN_ROWS || plan?.result === 'updated',
      )
      .map(shownRow);
    const { columns = null, warnings = [] } = reading;
    return {
      columns,
      apply: choices.apply ?? 'link',
      rows,
      closing: { count: closing.length, jobs: closing.slice(0, SHOWN_CLOSING) },
      checkedRows: Math.min(survey.total, CHECKED_ROWS),
      ...summaryOf(checked, reason),
      warnings,
    };
  });
}
