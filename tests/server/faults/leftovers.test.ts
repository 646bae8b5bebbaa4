import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { storeUpload } from '../../../src/server/modules/files/store-upload.js';
import { isStored } from '../../../src/server/platform/files/file-store.js';
import { Outage } from '../../../src/server/platform/passing-fault.js';
import { pdfBytes, upload } from '../../support/files.js';
import { DAY } from '../../support/hiring.js';
import { draftOf, finished } from '../../support/imports.js';
import { useServer } from '../../support/server.js';

const server = useServer();

test('bytes that never got their row are erased, and those that did are kept', async () => {
  const kept = await upload(await server.seeker());
  const { files } = server.context;
  const put = vi.spyOn(files, 'put');
  const ownerless = {
    ownerId: randomUUID(),
    siteId: null,
    name: 'a.pdf',
    content: Readable.from([pdfBytes()]),
  };
  await expect(storeUpload(server.context, ownerless)).rejects.toThrow(/foreign key/i);
  const [[id]] = put.mock.calls;
  expect(await isStored(files, id)).toBe(true);

  await server.skip(3601);
  expect([await isStored(files, id), await isStored(files, kept.id)]).toEqual([false, true]);
});

test('an import that meets an outage goes on afterwards', async () => {
  const employer = await server.employer();
  const { id } = await draftOf(employer, 'Id,Title,Description\n1,Ferry Pilot,Steer.');
  const { files } = server.context;
  // The first read checks the columns, and the second is the import's.
  const read = files.read;
  vi.spyOn(files, 'read').mockImplementationOnce(read).mockRejectedValueOnce(new Outage('S3 is away'));
  await employer.startImport({ id });
  expect(await finished(employer, id)).toMatchObject({ status: 'done', counts: { created: 1 } });
  expect(server.logs.join()).toContain('S3 is away');
});

test('each process clears its own scratch folder of what a killed one left', async () => {
  const folder = join(server.settings.DATA_DIR, 'scratch');
  mkdirSync(folder, { recursive: true });
  for (const name of ['old', 'new']) writeFileSync(join(folder, name), '');
  const longAgo = Date.now() / 1000 - 2 * DAY;
  utimesSync(join(folder, 'old'), longAgo, longAgo);
  await server.restart();
  await expect.poll(() => existsSync(join(folder, 'old'))).toBe(false);
  expect(existsSync(join(folder, 'new'))).toBe(true);
});
