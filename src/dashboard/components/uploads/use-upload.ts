import { MAX_IMAGE_BYTES, MAX_RESUME_BYTES } from '../../../core/contract/limits.js';
import { uploadFile } from '../../../core/contract/routes/files.js';
import type { StoredFile } from '../../../core/contract/schemas/files.js';
import { requireSize } from '../forms/uploader.js';
import { type Sending, useSending } from '../forms/use-sending.js';
import { type ImageUse, redrawImage } from './redraw-image.js';

const MAX_BYTES = { resume: MAX_RESUME_BYTES, image: MAX_IMAGE_BYTES };

export interface Upload extends Omit<Sending, 'run'> {
  /** Never rejects: a failure, of the upload or of `then`, becomes `error`. It resolves with whether both went well. */
  start: (file: File, then: (stored: StoredFile) => unknown) => Promise<boolean>;
}

export function useUpload(use: ImageUse | 'resume'): Upload {
  const { run, ...state } = useSending();
  const purpose = use === 'resume' ? use : 'image';
  return {
    ...state,
    start: (chosen, then) =>
      run(async (uploader, signal) => {
        const file = use === 'resume' ? chosen : await redrawImage(chosen, use);
        requireSize(file, MAX_BYTES[purpose]);
        await then((await uploader.call(uploadFile, { purpose }, { file, signal })).file);
      }),
  };
}
