import { randomUUID } from 'node:crypto';
import type { Stage } from '../../../core/contract/schemas/stages.js';
import type { Context } from '../../context.js';
import { fromJson, toJson } from '../../platform/database/json-column.js';

/** The stages with which a new job starts. Each reading gives them new ids. */
export async function readStageTemplate(context: Context, companyId: string): Promise<Stage[]> {
  const row = await context.db
    .selectFrom('stageTemplates')
    .select('stages')
    .where('companyId', '=', companyId)
    .executeTakeFirst();
  return row ? fromJson(row.stages).map((stage) => ({ ...stage, id: randomUUID() })) : [];
}

export async function saveStageTemplate(
  context: Context,
  companyId: string,
  template: Stage[],
): Promise<void> {
  const stages = toJson(template);
  await context.db
    .insertInto('stageTemplates')
    .values({ companyId, stages })
    .onConflict((conflict) => conflict.column('companyId').doUpdateSet({ stages }))
    .execute();
}
