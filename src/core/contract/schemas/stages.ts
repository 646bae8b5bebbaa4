import { z } from 'zod';
import { searchKey } from '../../domain/fold-text.js';
import { MAX_CRITERIA, MAX_STAGE_NAME_LENGTH, MAX_STAGES } from '../hiring-vocabulary.js';
import { count, id, line } from './common.js';

const daysRule = 'Promise an answer within 1 to 90 days.';

export const stage = z.object({
  id,
  name: line(MAX_STAGE_NAME_LENGTH),
  /** Within so many days of reaching the stage, a candidate is promised an answer. */
  days: z.number().int(daysRule).min(1, daysRule).max(90, daysRule).nullable().default(null),
  /** What assessors rate. Candidates never see them. */
  criteria: z
    .array(line(100))
    .max(MAX_CRITERIA, `List at most ${MAX_CRITERIA} criteria.`)
    .refine((names) => new Set(names).size === names.length, 'Two criteria are the same.')
    .default([]),
});

export const sentStages = z
  .array(stage.extend({ id: id.optional() }))
  .max(MAX_STAGES, `Use at most ${MAX_STAGES} stages.`)
  .superRefine((stages, check) => {
    for (const [index, one] of stages.entries()) {
      const isTwin = (other: typeof one): boolean =>
        searchKey(other.name) === searchKey(one.name) || (other.id ?? 0) === one.id;
      if (stages.findIndex(isTwin) < index)
        check.addIssue({ code: 'custom', path: [index, 'name'], message: 'Another stage is the same.' });
    }
  });

const processRecord = z.object({
  /** How many candidates went through a stage to a final answer in the last year. */
  count,
  /** From their application to that answer. */
  medianDays: count,
  /** The share of the stages' promises that were kept. Null until ten have come due. */
  keptPercent: count.nullable(),
});

/** What candidates are shown of a job's stages. */
export const hiringProcess = z.object({
  steps: z.array(z.object({ name: z.string(), days: count.nullable() })),
  /** The sum of the promises. Null unless every step makes one. */
  days: count.nullable(),
  /** Null until ten candidates have been through it. */
  record: processRecord.nullable(),
});

export type Stage = z.output<typeof stage>;
export type SentStages = z.output<typeof sentStages>;
export type ProcessRecord = z.output<typeof processRecord>;
export type HiringProcess = z.output<typeof hiringProcess>;
