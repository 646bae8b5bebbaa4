import { draftOf, finished, startFeed, subscribe } from '../../../support/imports.js';
import { employer } from '../cast.js';
import { ANY_ADMIN, THE_ADMINS } from '../rules.js';
import { fieldOf, once } from '../scene.js';
import { PAGE } from '../things.js';

const CSV = 'title,description\nBackend Engineer,Build the API.\n';
const MEMBERS = ['employer', 'colleague'];

const url = fieldOf(
  once(() => startFeed(CSV)),
  'url',
);
const draft = once(async (scene) => draftOf(await employer(scene), CSV));

const subscription = once(async (scene) => {
  const importer = await employer(scene);
  const { id } = (await importer.fetchImport({ url: await url(scene) })).import;
  await importer.startImport({ id, subscribe: true });
  return (await finished(importer, id)).feedId;
});

const heldRead = once(async (scene) =>
  (await subscribe(await employer(scene), CSV)).read({ body: 'title\n' }),
);

const choices = { id: draft, mapping: [{ header: 'title', field: 'title' }] };

export const rows = {
  uploadImport: { may: ANY_ADMIN, file: CSV },
  fetchImport: { may: ANY_ADMIN, input: { url }, fetches: 'url' },
  previewImport: { may: THE_ADMINS, input: choices },
  startImport: { may: THE_ADMINS, spends: true, input: choices },
  discardImport: { may: THE_ADMINS, spends: true, input: { id: draft } },
  confirmImport: { may: THE_ADMINS, spends: true, input: { id: fieldOf(heldRead, 'id') } },
  getImport: { may: THE_ADMINS, input: { id: draft } },
  listImports: { may: ANY_ADMIN, input: PAGE, shows: [draft, MEMBERS] },
  listImportNotes: { may: THE_ADMINS, input: { id: draft, ...PAGE } },
  listImportFeeds: { may: ANY_ADMIN, shows: [subscription, MEMBERS] },
  readImportFeed: { may: THE_ADMINS, input: { id: subscription } },
  removeImportFeed: { may: THE_ADMINS, spends: true, input: { id: subscription } },
};
