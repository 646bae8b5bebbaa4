import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createDeflate } from 'node:zlib';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { refusalOf } from '../support/clients.js';
import { pdfBytes, upload } from '../support/files.js';
import { docxBytes, odtBytes, RESUME_LINES, resumeFixture } from '../support/resumes.js';
import { useServer } from '../support/server.js';

const server = useServer();

const read = async (seeker, bytes) => seeker.readResume({ fileId: (await upload(seeker, bytes, 'cv')).id });

/** Each row is a left edge, a height, a text and the extra space after each of its letters. */
function pdfOf(rows) {
  const content = rows
    .map(([x, y, text, spacing = 0]) => `BT /F 12 Tf ${spacing} Tc ${x} ${y} Td (${text}) Tj ET`)
    .join('\n');
  return Buffer.from(`%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents 4 0 R /Resources <</Font <</F 5 0 R>>>>>> endobj
4 0 obj <</Length ${content.length}>> stream\n${content}\nendstream endobj
5 0 obj <</Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding <</Differences [21 /a21]>>>> endobj
trailer <</Root 1 0 R>>\n%%EOF`);
}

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

  test('documents that arrive together are each read as their own, whatever fails between them', async () => {
    const seeker = await server.seeker();
    const files = [
      pdfBytes('Ada Okafor'),
      pdfBytes('Torn').subarray(0, 150),
      docxBytes('Bo Li'),
      pdfBytes('Cy Miller'),
    ];
    const readings = await Promise.allSettled(files.map((bytes) => read(seeker, bytes)));
    expect(readings.map(({ value }) => value?.draft.firstName)).toEqual(['Ada', undefined, 'Bo', 'Cy']);
  });

  test("another's file is not read", async () => {
    const file = await upload(await server.seeker());
    expect((await refusalOf((await server.seeker()).readResume({ fileId: file.id }))).status).toBe(404);
  });
});

describe('contact details', () => {
  const summary = 'I build ledgers. Write to ines@example.com or call +351 912 345 678. I answer fast.';
  const description = 'Ran the shop.\nReference: Bo Li, (415) 555-0134\n14 Elm Road, Leeds LS1 4AB';
  const lines = [
    'Ines Costa',
    'Summary',
    summary,
    'Experience',
    'Chef | Larch | 2020 - 2021',
    ...description.split('\n'),
  ];

  test.each([
    ['PDF', pdfBytes(...lines)],
    ['DOCX', docxBytes(...lines)],
    ['ODT', odtBytes(...lines)],
    ['text', lines.join('\n')],
    [
      'JSON Resume',
      JSON.stringify({
        basics: { label: 'Chef | ines@example.com', summary, url: 'https://wa.me/351912345678' },
        work: [{ position: 'Chef', name: 'Larch, 14 Elm Road', summary: description }],
        skills: ['ines@example.com'],
      }),
    ],
  ])('in a %s are left out of what others read, and named', async (_format, bytes) => {
    const { draft, warnings } = await read(await server.seeker(), bytes);
    expect(draft).toMatchObject({
      summary: 'I build ledgers. I answer fast.',
      work: [{ title: 'Chef', company: 'Larch', description: 'Ran the shop.' }],
    });
    expect(JSON.stringify({ ...draft, phone: null })).not.toMatch(/@|912|555|Elm/);
    expect(warnings[0]).toMatch(/^Contact details were left out.*ines@example\.com.*14 Elm Road/);
  });

  test.each([
    ['cv-contact-block.txt', '+44 7700 900123'],
    ['cv-contact-line.txt', '(415) 555-0134'],
    ['cv-sidebar.pdf', '+353 85 123 4567'],
  ])('%s gives its phone, and a public profile with none of them', async (name, phone) => {
    const seeker = await server.seeker();
    const { draft } = await read(seeker, resumeFixture(name));
    expect(draft.phone).toEqual(phone);
    await seeker.updateOwnUser({ ...draft, visibility: 'public' });
    const { user } = await server.visitor().getUser({ id: seeker.id });
    expect(user.work).not.toEqual([]);
    expect(JSON.stringify({ ...user, id: null })).not.toMatch(
      /@|\d{3}[ -]\d{4}|900123|Road|Lane|Street|LS1|94102/,
    );
  });
});

test('a PDF in a Japanese encoding yields its text', async () => {
  const [employer, seeker] = [await server.employer(), await server.seeker()];
  const { id: jobId } = await employer.postJob();
  const { id: resumeFileId } = await upload(seeker, resumeFixture('resume-cjk.pdf'));
  await seeker.createApplication({ jobId, resumeFileId });
  await server.drain();
  const { applicants } = await employer.listApplicants({ jobId, withResumeText: true });
  expect(applicants[0].resumeText).toMatch(/\p{Script=Han}.*Python/su);
});

test('a PDF that prints its headings twice, and names no letter for its dash, is read as it looks', async () => {
  const rows = [
    [50, 760, 'Mira Holt'],
    [50.3, 760, 'Mira Holt'],
    [50, 700, 'Experience'],
    [50.3, 700, 'Experience'],
    [50, 680, 'Analyst, Larch Ltd, 2019\\0252021'],
  ];
  expect((await read(await server.seeker(), pdfOf(rows))).draft).toMatchObject({
    firstName: 'Mira',
    lastName: 'Holt',
    work: [{ title: 'Analyst', company: 'Larch Ltd', startDate: '2019', endDate: '2021' }],
  });
});

test.each([
  ['set', 'MIRA HOLT', 2],
  ['typed', 'M I R A  H O L T', 0],
])('a name that is %s in spaced capitals keeps the gap between its words', async (_how, name, spacing) => {
  const pdf = pdfOf([[50, 740, name, spacing]]);
  expect((await read(await server.seeker(), pdf)).draft).toEqual({ firstName: 'Mira', lastName: 'Holt' });
});

test('the size of a Word text box is no part of the name beside it', async () => {
  const size = '<wp14:sizeRelH><wp14:pctWidth>0</wp14:pctWidth></wp14:sizeRelH>';
  const parts = unzipSync(docxBytes('Mira Holt'));
  const body = strFromU8(parts['word/document.xml']).replace('<w:r>', `<w:r>${size}`);
  const docx = Buffer.from(zipSync({ ...parts, 'word/document.xml': strToU8(body) }));
  expect((await read(await server.seeker(), docx)).draft).toEqual({ firstName: 'Mira', lastName: 'Holt' });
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
