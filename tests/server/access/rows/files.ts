import { pdfBytes } from '../../../support/files.js';
import { seeker } from '../cast.js';
import { ANY_ACCOUNT, ANYONE } from '../rules.js';
import { once } from '../scene.js';
import { photo, resume } from '../things.js';

const ENCODED = { fileContent: pdfBytes().toString('base64'), fileName: 'resume.pdf' };

async function signedLink(scene) {
  const { id, url } = await resume(scene);
  return { id, ...Object.fromEntries(new URL(url).searchParams) };
}

const publicPhoto = once(async (scene) => {
  const { id } = await photo(scene);
  await (await seeker(scene)).updateOwnUser({ photoFileId: id, visibility: 'public' });
  return id;
});

export const rows = {
  uploadFile: { may: { ...ANY_ACCOUNT, site: 200 }, file: pdfBytes() },
  uploadEncodedFile: { may: { ...ANY_ACCOUNT, site: 200 }, input: ENCODED },
  uploadEncodedFiles: { may: ANY_ACCOUNT, input: { files: [ENCODED] } },
  downloadFile: { may: ANYONE, input: signedLink },
  getPublicImage: { may: ANYONE, input: { id: publicPhoto } },
};
