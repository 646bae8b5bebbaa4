import { MAX_CANDIDATE_ROWS } from '../../../core/contract/hiring-vocabulary.js';
import { MAX_IMPORT_COLUMNS } from '../../../core/contract/import-vocabulary.js';
import { unguardedCell } from '../../../core/domain/csv.js';
import { Refusal } from '../../refusal.js';
import { findHeader, oneLine, openPlainTable, storable, unreadable } from '../imports/index.js';
import { candidateHeaderScore } from './candidate-columns.js';

const FORMATS = 'Candidates are read from a CSV or Excel file.';

export interface CandidateTable {
  headers: string[];
  /** Numbered as a spreadsheet shows them, without the empty ones. */
  rows: { row: number; cells: string[] }[];
  warnings: string[];
}

export async function readCandidateTable(path: string): Promise<CandidateTable> {
  const table = await openPlainTable(path, candidateHeaderScore, FORMATS);
  const all: string[][] = [];
  for await (const cells of table.rows()) if (all.push(cells) > 10 * MAX_CANDIDATE_ROWS) break;

  const { index } = findHeader(all, candidateHeaderScore);
  const headers = (all[index] ?? []).map((header) => oneLine(storable(header)));
  if (!headers.some(Boolean)) throw unreadable('The file is empty.');
  if (headers.length > MAX_IMPORT_COLUMNS)
    throw unreadable(`A table may have at most ${MAX_IMPORT_COLUMNS} columns.`);
  const rows = all
    .map((cells, at) => ({ row: at + 1, cells: cells.map((cell) => unguardedCell(storable(cell))) }))
    .slice(index + 1)
    .filter(({ cells }) => cells.some((cell) => cell.trim()));
  if (rows.length > MAX_CANDIDATE_ROWS || all.length > 10 * MAX_CANDIDATE_ROWS)
    throw new Refusal(
      'too_large',
      `A file may hold at most ${MAX_CANDIDATE_ROWS.toLocaleString('en')} candidates. Split it.`,
    );
  return { headers, rows, warnings: table.warnings ?? [] };
}
