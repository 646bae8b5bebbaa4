import { createApi } from '../../../../core/api/api-client.js';
import { withSession } from '../../../../core/api/with-session.js';
import { MAX_IMAGE_BYTES, MAX_RESUME_BYTES } from '../../../../core/contract/limits.js';
import { uploadFile } from '../../../../core/contract/routes/files.js';
import type { StoredFile } from '../../../../core/contract/schemas/files.js';
import { fieldErrors } from '../../../../ui/primitives/use-form.js';
import { session } from '../../../app/session.js';

const MAX_BYTES = { resume: MAX_RESUME_BYTES, image: MAX_IMAGE_BYTES };

export interface Sending {
  purpose: keyof typeof MAX_BYTES;
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

/** A `fetch` over XMLHttpRequest, which alone tells how much of a body has left. */
function fetchWithProgress(onProgress: Sending['onProgress']): typeof fetch {
  return (url, { method = 'POST', headers, body, signal } = {}) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const request = new XMLHttpRequest();
      request.open(method, url as string);
      new Headers(headers).forEach((value, name) => request.setRequestHeader(name, value));
      request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / (total || 1));
      request.onload = () => resolve(new Response(request.responseText, { status: request.status }));
      request.onerror = () => reject(new TypeError('The upload failed'));
      request.onabort = () => reject(new DOMException('The upload was cancelled', 'AbortError'));
      signal?.addEventListener('abort', () => request.abort());
      request.send(body as FormData);
    });
}

export async function sendFile(file: File, { purpose, signal, onProgress }: Sending): Promise<StoredFile> {
  if (file.size > MAX_BYTES[purpose])
    throw fieldErrors({ file: `This file is larger than ${MAX_BYTES[purpose] / 2 ** 20} MB.` });
  const api = createApi({
    base: '/api',
    fetch: fetchWithProgress(onProgress),
    authorize: withSession({
      accessToken: () => session.vault.read()?.accessToken ?? null,
      refresh: session.refresh,
    }),
  });
  return (await api.call(uploadFile, { purpose }, { file, signal })).file;
}
