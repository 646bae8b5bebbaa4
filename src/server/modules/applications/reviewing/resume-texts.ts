import type { Applicant } from '../../../../core/contract/schemas/applications.js';
import { MAX_RESUME_TEXT_LENGTH } from '../../../../core/domain/applicant-search.js';
import { searchKey } from '../../../../core/domain/fold-text.js';
import type { Context } from '../../../context.js';
import { enqueue, type Task } from '../../../platform/outbox/task.js';
import { extractResumeText, findFile } from '../../files/index.js';
import { announceChange } from '../history.js';

export const readResumeTask: Task<{ fileId: string }> = {
  kind: 'read-resume',
  lanes: { inAll: 2, perOwner: 1 },
  async run(context, { fileId }) {
    const file = await findFile(context, fileId);
    if (!file) return;
    // The text is truncated after cleaning, because its length shows whether more text exists.
    const text = (await extractResumeText(context, file))
      .slice(0, MAX_RESUME_TEXT_LENGTH)
      .replace(/\p{Surrogate}/u, '');
    await context.db
      .updateTable('resumeTexts')
      .set({ text, searchKey: searchKey(text) })
      .where('fileId', '=', fileId)
      .execute();
    const applications = await context.db
      .selectFrom('applications')
      .selectAll()
      .where('resumeFileId', '=', fileId)
      .execute();
    for (const application of applications) announceChange(context, application, false);
  },
};

/** A file that goes with several applications is read once. */
export async function queueResumeReading(tx: Context, fileId: string, companyId: string): Promise<void> {
  const isNew = await tx.db
    .insertInto('resumeTexts')
    .values({ fileId })
    .onConflict((conflict) => conflict.doNothing())
    .returning('fileId')
    .executeTakeFirst();
  if (isNew) await enqueue(tx, readResumeTask, { fileId }, { owner: companyId });
}

export async function withResumeTexts<View extends Applicant>(
  context: Context,
  applicants: View[],
): Promise<View[]> {
  const fileIds = applicants.flatMap(({ resume }) => resume?.id ?? []);
  const query = context.db
    .selectFrom('resumeTexts')
    .select(['fileId', 'text'])
    .where('fileId', 'in', fileIds);
  const texts = fileIds.length > 0 ? await query.execute() : [];
  return applicants.map((applicant) => ({
    ...applicant,
    resumeText: texts.find(({ fileId }) => fileId === applicant.resume?.id)?.text ?? null,
  }));
}
