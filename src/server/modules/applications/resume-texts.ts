import type { Applicant } from '../../../core/contract/schemas/applications.js';
import type { Context } from '../../context.js';

export async function withResumeTexts(context: Context, applicants: Applicant[]): Promise<Applicant[]> {
  const fileIds = applicants.flatMap(({ resume }) => resume?.id ?? []);
  const query = context.db.selectFrom('resumeTexts').selectAll().where('fileId', 'in', fileIds);
  const texts = fileIds.length > 0 ? await query.execute() : [];
  return applicants.map((applicant) => ({
    ...applicant,
    resumeText: texts.find(({ fileId }) => fileId === applicant.resume?.id)?.text ?? null,
  }));
}
