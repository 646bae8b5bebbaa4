import type { Api } from '../../core/api/api-client.js';
import type { ApiError } from '../../core/api/api-error.js';
import { createApplication } from '../../core/contract/routes/applications.js';
import { uploadFile } from '../../core/contract/routes/files.js';
import type { Application } from '../../core/contract/schemas/applications.js';
import type { ApplicationValues } from './application-form.js';
import { type Draft, eraseDraft } from './drafts.js';

/** No verdict came from the server, so the same application may be sent again. */
export function wasCutOff({ code }: ApiError): boolean {
  return code === 'network' || code === 'unavailable';
}

/** `onUploaded` lets a second try do without a second upload. */
export async function sendApplication(
  api: Api,
  draft: Pick<Draft, 'owner' | 'about' | 'values'>,
  onUploaded?: (resume: ApplicationValues['resume']) => void,
): Promise<Application> {
  const { resume, ...values } = draft.values;
  const stored =
    resume instanceof File
      ? (await api.call(uploadFile, { purpose: 'resume' }, { file: resume })).file
      : resume;
  onUploaded?.(stored);
  const { application } = await api.call(createApplication, {
    ...values,
    ...draft.about,
    resumeFileId: stored?.id,
  });
  await eraseDraft(draft);
  return application;
}
