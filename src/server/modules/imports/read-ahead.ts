import { proseOf } from '../jobs/index.js';
import { passageReader } from '../search/index.js';
import type { Draft } from './drafts.js';
import type { Matches } from './matching/match-rows.js';

/**
 * Reads the descriptions of one import for the search index, outside its transactions.
 * The function that it returns leaves a draft that has been read as it is.
 */
export function draftReader(): <Row extends Draft>(draft: Row) => Row {
  const read = passageReader();
  return (draft) =>
    draft.readAhead ? draft : { readAhead: read(proseOf(draft.columns.description)), ...draft };
}

/** Reads only the rows that become new jobs, as most of the others stay as they are. */
export function newRowsReader({ jobOfRow }: Matches): (drafts: Draft[]) => Draft[] {
  const readAhead = draftReader();
  return (drafts) => drafts.map((draft) => (jobOfRow.has(draft.row) ? draft : readAhead(draft)));
}
