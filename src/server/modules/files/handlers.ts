import contentDisposition from 'content-disposition';
import type { fileCalls } from '../../../core/contract/schemas/files.js';
import type { Handlers } from '../../http/handler.js';
import { withMultipartFile } from '../../http/multipart-file.js';
import { type RateLimit, spend } from '../../platform/rate-counters.js';
import { fileOfLink, withLink } from './file-links.js';
import { storeUpload } from './store-upload.js';

const UPLOADS_PER_PERSON: RateLimit = { what: 'uploads', max: 100, perSeconds: 3600 };

export const fileHandlers: Handlers<keyof typeof fileCalls> = {
  async uploadFile({ context, input, caller, request }) {
    await spend(context, UPLOADS_PER_PERSON, caller.userId);
    const scope =
      caller.kind === 'site'
        ? { siteId: caller.siteId, purpose: 'resume' as const }
        : { siteId: null, purpose: input.purpose };
    const row = await withMultipartFile(request, (file) =>
      storeUpload(context, { ...file, ...scope, ownerId: caller.userId }),
    );
    return { file: withLink(context, row) };
  },

  async downloadFile({ context, input, response }) {
    const file = await fileOfLink(context, input);
    const content = await context.files.read(file.id);
    response.headers({
      'Content-Type': file.contentType,
      'Content-Length': file.size,
      'Content-Disposition': contentDisposition(file.name, {
        type: file.purpose === 'image' ? 'inline' : 'attachment',
        fallback: file.name.replace(/[^ -~]|[/\\]/g, '_'),
      }),
      'Content-Security-Policy': "default-src 'none'; sandbox",
    });
    return content;
  },
};
