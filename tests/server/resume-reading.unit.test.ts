import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { profileFields } from '../../src/core/contract/schemas/profile-fields.js';
import { readDate } from '../../src/server/modules/resumes/dates.js';
import { readResumeText } from '../../src/server/modules/resumes/read-resume.js';
import { RESUME_LINES } from '../support/resumes.js';

const draftOf = (...lines) => readResumeText(lines.join('\n')).draft;
const readJson = (resume) => readResumeText(JSON.stringify(resume));

test.each([
  ['2020-03-09T10:00:00Z', '2020-03-09'],
  ['Sept. 2019', '2019-09'],
  ['März 2018', '2018-03'],
  ['3/2020', '2020-03'],
  ['25.03.2020', '2020-03'],
  ['03/04/2020', '2020'],
  ['2020-19', null],
  ['2021-02-30', null],
  ['soon', null],
])('the date %s reads as %s', (text, date) => {
  expect(readDate(text)).toBe(date);
});

describe('work history', () => {
  const layouts = {
    'on one line': (title, company, dates) => [`${title} at ${company} (${dates})`],
    'parted by commas': (title, company, dates) => [`${title}, ${company}, Berlin\t${dates}`],
    'company first, dates beside it': (title, company, dates) => [
      `${company}\t${dates}`,
      `${title}\tBerlin, Germany`,
    ],
    'company above, dates beside the title': (title, company, dates) => [
      `${company}\tAustin, TX`,
      `${title}\t${dates}`,
    ],
    'a line each': (title, company, dates) => [
      company,
      title,
      `${dates} (2 years 1 month)`,
      'Berlin, Germany',
    ],
    'dates first': (title, company, dates) => [dates, title, company],
  };

  test.each(Object.entries(layouts))('%s', (_name, layout) => {
    const { work } = draftOf(
      'W O R K   E X P E R I E N C E',
      ...layout('Product Designer', 'Tidewater Labs', 'January 2022 – Present'),
      '● Redrew the checkout, which had not changed since 2015 and which lost a third of',
      'its visitors',
      ...layout('UX Researcher', 'Larch, Inc.', '2019-2021'),
      'Ran the diary studies.',
    );
    expect(work).toEqual([
      {
        title: 'Product Designer',
        company: 'Tidewater Labs',
        startDate: '2022-01',
        endDate: null,
        description:
          '• Redrew the checkout, which had not changed since 2015 and which lost a third of its visitors',
      },
      {
        title: 'UX Researcher',
        company: 'Larch, Inc.',
        startDate: '2019',
        endDate: '2021',
        description: 'Ran the diary studies.',
      },
    ]);
  });

  test('says so where it finds none', () => {
    expect(readResumeText('Ada Okafor\nI make things.').warnings).toEqual([
      expect.stringMatching(/^No work history/),
    ]);
  });
});

test('schools are told apart whichever line comes first', () => {
  const { education } = draftOf(
    'Education',
    'B.Sc. Computer Science\t2014 – 2018',
    'KTH, Stockholm',
    '• Thesis on compilers, 2018',
    'Leeds College of Art',
    'Master of Arts, Typography\tMay 2020',
  );
  expect(education).toEqual([
    {
      school: 'KTH, Stockholm',
      degree: 'B.Sc.',
      field: 'Computer Science',
      startDate: '2014',
      endDate: '2018',
    },
    {
      school: 'Leeds College of Art',
      degree: 'Master of Arts',
      field: 'Typography',
      startDate: null,
      endDate: '2020-05',
    },
  ]);
});

test('projects keep their link, dates and points', () => {
  expect(
    draftOf('Projects', 'Tally | example.com/tally\t2020 - 2021', '- Counts things.', 'Moth: a tiny editor')
      .newProjects,
  ).toMatchObject([
    {
      title: 'Tally',
      link: 'https://example.com/tally',
      startDate: '2020',
      endDate: '2021',
      description: '• Counts things.',
    },
    { title: 'Moth', description: 'a tiny editor' },
  ]);
});

describe('JSON Resume', () => {
  test('takes the older names, and empty texts as not stated', () => {
    const { draft, warnings } = readJson({
      basics: { name: 'Jan van der Berg', label: '', website: 'example.com' },
      work: [{ company: 'Larch', position: 'Chef', startDate: 2019, endDate: 'Present' }],
      skills: ['Baking', { name: 'Knives', keywords: [] }],
    });
    expect(draft).toEqual({
      firstName: 'Jan',
      lastName: 'van der Berg',
      links: [{ label: null, url: 'https://example.com' }],
      work: [{ title: 'Chef', company: 'Larch', startDate: '2019', endDate: null, description: null }],
      skills: ['Baking', 'Knives'],
    });
    expect(warnings).toEqual([]);
  });

  test('names all that it leaves out, and keeps the rest of the entry', () => {
    const { draft, warnings } = readJson({
      basics: { phone: 'ask me', location: { countryCode: 'Narnia' } },
      work: [{ position: 'Chef', startDate: '2020-19' }],
      projects: [{ name: 'Menu', url: 'javascript:alert(1)' }],
      awards: [{ title: 'Star' }],
    });
    expect(draft).toMatchObject({
      work: [{ title: 'Chef', startDate: null }],
      newProjects: [{ title: 'Menu', link: undefined }],
    });
    expect(warnings).toEqual(
      ['ask me', 'Narnia', '2020-19', 'javascript:', 'awards'].map((text) => expect.stringContaining(text)),
    );
  });

  test('is read inside a code fence, and never taken for prose', () => {
    const json = '{\n  "basics": { "label": "Chef" }\n}';
    expect(draftOf('```json', json, '```')).toEqual({ headline: 'Chef' });
    expect(() => draftOf('// My résumé', json)).toThrow(/not valid JSON/);
  });

  test('refuses broken JSON by its line, and JSON that is something else', () => {
    expect(() => readResumeText('{\n"basics": {},\n}')).toThrow(/not valid JSON near line 3/);
    expect(() => readJson({ dependencies: {} })).toThrow(/no JSON Resume sections/);
  });
});

test('whatever is read can be saved as it is', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', size: 'medium' }),
    fc.constantFrom(...RESUME_LINES, 'Projects', '2020-13', '\u0001', '\ud800', ' \n', 'x'.repeat(6000)),
  );
  const value = fc.oneof(text, fc.jsonValue({ maxDepth: 1 }));
  const entry = fc.dictionary(
    fc.constantFrom(
      'name',
      'position',
      'institution',
      'language',
      'url',
      'phone',
      'label',
      'summary',
      'startDate',
      'endDate',
      'keywords',
    ),
    value,
  );
  const resume = fc.dictionary(
    fc.constantFrom('basics', 'work', 'education', 'languages', 'projects'),
    fc.oneof(entry, fc.array(entry), value),
  );
  const file = fc.oneof(
    fc.array(text, { maxLength: 40, size: 'max' }).map((lines) => `Ada\n${lines.join('\n')}`),
    resume.map((sections) => JSON.stringify({ ...sections, skills: ['Go'] })),
  );
  fc.assert(
    fc.property(file, (content) => void profileFields.parse(readResumeText(content).draft)),
    { numRuns: 300 },
  );
});
