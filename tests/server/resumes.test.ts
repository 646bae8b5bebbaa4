import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createDeflate } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { refusalOf } from '../support/clients.js';
import { pdfBytes, upload } from '../support/files.js';
import { docxBytes, odtBytes, RESUME_LINES } from '../support/resumes.js';
import { useServer } from '../support/server.js';

const server = useServer();

const read = async (seeker, bytes) => seeker.readResume({ fileId: (await upload(seeker, bytes, 'cv')).id });

const EXPECTED = {
  firstName: 'Ines',
  lastName: 'Da Costa',
  headline: 'Backend Engineer',
  phone: '+351 912 345 678',
  country: 'PT',
  summary: 'I build payment systems that keep their books straight.',
  skills: ['Go', 'C++', 'TypeScript', 'PostgreSQL', 'Node.js'],
  work: [
    {
      title: 'Senior Engineer',
      company: 'Tidewater Labs',
      startDate: '2021-03',
      endDate: null,
      description: '• Cut settlement from 2 days to 3 hours in 2022.\n• Led a team of four.',
    },
    {
      title: 'Developer',
      company: 'Larch & Pine',
      startDate: '2017-06',
      endDate: '2021-02',
      description: '• Wrote the ledger.',
    },
  ],
  education: [
    {
      school: 'University of Porto',
      degree: 'MSc',
      field: 'Informatics',
      startDate: '2012',
      endDate: '2017',
    },
  ],
  languages: [
    { name: 'Portuguese', level: 'native' },
    { name: 'English', level: 'C1' },
  ],
  links: [{ label: null, url: 'https://github.com/inescosta' }],
};

describe('reading a document', () => {
  test.each([
    ['PDF', pdfBytes(...RESUME_LINES)],
    ['DOCX', docxBytes(...RESUME_LINES.map((line) => line.replaceAll(' | ', '\t')))],
    ['ODT', odtBytes(...RESUME_LINES)],
    ['UTF-16 text', Buffer.from(`\ufeff${RESUME_LINES.join('\r\n')}`, 'utf16le')],
    ['Windows text', Buffer.from(RESUME_LINES.join('\r\n').replaceAll(' - ', ' \x96 '), 'latin1')],
  ])('%s gives a draft that can be saved, and saves nothing', async (_format, bytes) => {
    const seeker = await server.seeker();
    const reading = await read(seeker, bytes);

    expect(reading).toEqual({ format: 'document', draft: EXPECTED, warnings: [] });
    expect((await seeker.getUser({ id: seeker.id })).user).toEqual(seeker.user);
    expect((await seeker.updateOwnUser(reading.draft)).user).toMatchObject(EXPECTED);
  });

  test.each([
    ['a PDF that was cut short', pdfBytes(...RESUME_LINES).subarray(0, 150)],
    ['a PDF without text, like a scan', pdfBytes('')],
    ['a DOCX that unpacks to too much', docxBytes('a'.repeat(30 * 2 ** 20))],
  ])('%s is stored, and reading it says what may be wrong', async (_what, bytes) => {
    const seeker = await server.seeker();
    expect(await refusalOf(read(seeker, bytes))).toMatchObject({
      status: 400,
      message: expect.stringMatching(/scan, damaged or locked/),
    });
    expect((await read(seeker, pdfBytes('Ada Okafor'))).draft).toEqual({
      firstName: 'Ada',
      lastName: 'Okafor',
    });
  });

  test("another's file is not read", async () => {
    const file = await upload(await server.seeker());
    expect((await refusalOf((await server.seeker()).readResume({ fileId: file.id }))).status).toBe(404);
  });
});

test('a JSON Resume that embeds a large photo is read whole', async () => {
  const resume = { basics: { image: `data:image/png;base64,${'A'.repeat(500_000)}`, label: 'Chef' } };
  expect((await read(await server.seeker(), JSON.stringify(resume))).draft).toEqual({ headline: 'Chef' });
});

test('a profile that is exported as JSON Resume reads back the same', async () => {
  const [first, second] = [await server.seeker(), await server.seeker()];
  const newProjects = [
    {
      title: 'Ledger',
      description: 'Double entry.\n• Fast',
      link: 'https://example.com',
      startDate: '2020',
      endDate: null,
    },
  ];
  await first.updateOwnUser({ ...EXPECTED, newProjects });
  const exported = await first.exportJsonResume();

  expect(exported.basics).toMatchObject({
    name: 'Ines Da Costa',
    email: first.email,
    location: { countryCode: 'PT' },
  });
  expect(exported.work[1]).toEqual({
    name: 'Larch & Pine',
    position: 'Developer',
    startDate: '2017-06',
    endDate: '2021-02',
    highlights: ['Wrote the ledger.'],
  });
  expect(JSON.stringify(exported)).not.toContain('null');
  expect(await read(second, JSON.stringify(exported))).toEqual({
    format: 'json-resume',
    draft: { ...EXPECTED, newProjects },
    warnings: [],
  });
});

test('a small PDF that unpacks to a gigabyte is refused, and others are answered meanwhile', async () => {
  const gigabyte = Readable.from(Array(1024).fill(Buffer.alloc(2 ** 20, ' ')));
  const stream = await buffer(gigabyte.pipe(createDeflate({ level: 1 })));
  const bomb = Buffer.concat([
    Buffer.from(`%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents 4 0 R>> endobj
4 0 obj <</Filter /FlateDecode /Length ${stream.length}>> stream\n`),
    stream,
    Buffer.from('\nendstream endobj\ntrailer <</Root 1 0 R>>\n%%EOF'),
  ]);
  const seeker = await server.seeker();
  const { id: fileId } = await upload(seeker, bomb, 'cv.pdf');

  let isReading = true;
  const refused = refusalOf(seeker.readResume({ fileId })).finally(() => (isReading = false));
  for (let asked = 0; asked < 10; asked++) await seeker.getHealth();
  expect(isReading).toBe(true);
  expect((await refused).message).toMatch(/scan, damaged or locked/);
  expect(server.logs.join()).toContain('The document took too much time or memory');
});
