import type { Batch } from '../../modules/imports/batches.js';
import type { Skipped } from '../../modules/imports/drafts.js';
import type { ImportCounts } from '../../modules/imports/tables.js';
import { print } from '../print.js';

export interface Report {
  add: (batch: Batch, jobs: () => Promise<object[]>) => Promise<void>;
  end: (counts: ImportCounts) => Promise<void>;
}

function rowWarnings({ warnings }: Batch): string[] {
  return warnings.map(({ row, text }) => `Row ${row}: ${text}`);
}

/** `{jobs, skipped, warnings}`. The jobs are printed as they come, so that none is kept in memory. */
export function jsonReport(fileWarnings: string[]): Report {
  const skipped: Skipped[] = [];
  const warnings = [...fileWarnings];
  let printed = 0;
  return {
    async add(batch, jobs) {
      skipped.push(...batch.skipped);
      warnings.push(...rowWarnings(batch));
      for (const job of await jobs()) await print(`${printed++ ? ',' : '{"jobs":['}\n${JSON.stringify(job)}`);
    },
    end: () =>
      print(
        `${printed ? '\n' : '{"jobs":['}],"skipped":${JSON.stringify(skipped)},"warnings":${JSON.stringify(warnings)}}\n`,
      ),
  };
}

export function textReport(fileWarnings: string[], format: string, isDryRun: boolean): Report {
  const printLines = (lines: string[]): Promise<void> => print(lines.map((line) => `${line}\n`).join(''));
  return {
    add: (batch) =>
      printLines([
        ...batch.skipped.map(({ row, reason }) => `Row ${row} is skipped: ${reason}`),
        ...rowWarnings(batch),
      ]),
    end({ created, updated, unchanged, skipped, kept }) {
      const tally = Object.entries({ new: created, updated, unchanged, skipped }).map(
        ([what, count]) => `${count.toLocaleString('en')} ${what}`,
      );
      return printLines([
        ...fileWarnings,
        `Read as ${format}: ${tally.join(', ')}.`,
        ...(kept > 0
          ? [`What was edited or deactivated here was left alone in ${kept.toLocaleString('en')} of them.`]
          : []),
        ...(isDryRun ? ['This was a dry run. Nothing was written.'] : []),
      ]);
    },
  };
}
