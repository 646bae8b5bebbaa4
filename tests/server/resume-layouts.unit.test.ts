import { expect, test } from 'vitest';
import { findDates } from '../../src/server/modules/resumes/dates.js';
import { sectionHeadedBy } from '../../src/server/modules/resumes/headings.js';
import { readResumeText } from '../../src/server/modules/resumes/read-resume.js';

const POINT = '• Prepared the monthly reports for the board';
const SPAN = 'Jan 2019 – Mar 2021';

/** A line may start with the name of its font, as in `bold: Analyst`. */
function read(lines, isStyled = true) {
  const paragraphs = lines.map((line) => {
    const [, style = 'plain', text] = /^(?:(head|bold|italic|small): )?(.*)/.exec(line);
    return { text, style, size: style === 'head' ? 14 : 10 };
  });
  return readResumeText(paragraphs.map(({ text }) => text).join('\n'), isStyled ? { paragraphs } : {});
}
const workOf = (lines, isStyled) =>
  read(['Mira Holt', '', 'head: EXPERIENCE', ...lines], isStyled).draft.work;
const namesOf = (work = []) => work.map(({ title, company }) => `${title} @ ${company}`);

const POSITIONS = [
  { T: 'Senior Accountant', C: 'Gilmore Financial', P: 'Dayton, OH', D: 'Oct 2021 – Present' },
  { T: 'Payroll Clerk', C: 'Brightwell', P: 'Leeds, UK', D: 'Aug 2019 – Sep 2021' },
  { T: 'Data Analyst', C: 'Nimbus', P: 'Remote', D: '2017 - 2019' },
];
const EXPECTED = [
  { title: 'Senior Accountant', company: 'Gilmore Financial', startDate: '2021-10', endDate: null },
  { title: 'Payroll Clerk', company: 'Brightwell', startDate: '2019-08', endDate: '2021-09' },
  { title: 'Data Analyst', company: 'Nimbus', startDate: '2017', endDate: '2019' },
];
const STORY = 'Built the ledger and trained five people.';

/** T, C, P, D and S stand for title, company, place, dates and a sentence. */
function linesIn(layout, body) {
  return POSITIONS.flatMap((position) => [
    ...layout
      .replace(/\b[TCPDS]\b/g, (part) => position[part] ?? STORY)
      .split('\n')
      .map((line, at) => `${['bold', 'italic', 'small'][at] ?? 'small'}: ${line}`),
    ...body,
    '',
  ]);
}

test.each([
  'C, P, T\nD',
  'D\tC, P\nT',
  'D\tT, C, P.',
  'T at C (D).',
  'T, C, P, D.',

  'T - C, P (D)',
  'T\nC, P, D',
  'C / P\nT / D',
  'T en C (D)',
  'T with C\tD',
  'D\tT bei C in P',
  'T │ C │ D',
  'T :: C :: D',
  'T [C]\tD',
  'T–C\tD',
  'T AT C\nD',
  'T at C (D):',
  'Empresa: C\nCargo: T\nPeríodo: D',
  'Company: C\tTitle: T\tD',
  '• C\tP\nT\tD',
  '• T\nC\nD',
  '• T at C, P\nD',
])('positions set as %j are read', (layout) => {
  for (const isStyled of [true, false]) {
    const description = POINT;
    expect(workOf(linesIn(layout, [POINT]), isStyled)).toEqual(
      EXPECTED.map((one) => ({ ...one, description })),
    );
  }
});

test.each(['• T\n• C\n• P\n• D', '• T\tD\n• C\tP'])('icons are no points in %j', (layout) => {
  expect(workOf(linesIn(layout, [POINT]))).toEqual(EXPECTED.map((one) => ({ ...one, description: POINT })));
});

test.each(['T at C (D). S', 'T, C, D. S', 'D: T, C. S', 'D\tT, C, P. S', 'D: T at C - S'])(
  'the sentence in %j is the description',
  (layout) => {
    expect(workOf(linesIn(layout, []), false)).toEqual(
      EXPECTED.map((one) => ({ ...one, description: STORY })),
    );
  },
);

test('points that run on behind the dates are the description', () => {
  const description = '• Led the audit\n• Cut costs by 5% - twice';
  expect(workOf(linesIn('T\nC | P\nD - Led the audit - Cut costs by 5% - twice', []))).toEqual(
    EXPECTED.map((one) => ({ ...one, description })),
  );
});

test('a sentence about a company may stand above the title', () => {
  const about = 'A maker of lamps with three plants.';
  const work = workOf(linesIn(`C\tD\n${about}\nT`, [POINT]));
  expect(work).toEqual(EXPECTED.map((one) => ({ ...one, description: `${about}\n${POINT}` })));
});

test.each(['T\tD\n\nC\n\nS', 'T\n\nC | D\n\nS'])(
  'the next title is not taken for the one under a company in %j',
  (layout) => {
    expect(workOf(linesIn(layout, []), false)).toEqual(
      EXPECTED.map((one) => ({ ...one, description: STORY })),
    );
  },
);

test('a timeline may have the title between its two years', () => {
  const entry = (start, company, end) => [
    `bold: ${start}\t${company}`,
    'Product Manager',
    `bold: ${end}`,
    STORY,
    '',
  ];
  expect(workOf(['', ...entry(2020, 'Brightwell', 2023), ...entry(2017, 'Larch', 2019)])).toMatchObject([
    { title: 'Product Manager', company: 'Brightwell', startDate: '2020', endDate: '2023' },
    { title: 'Product Manager', company: 'Larch', startDate: '2017', endDate: '2019' },
  ]);
});

test.each([
  [['Store Manager', "Trader Vic's"], "Store Manager @ Trader Vic's"],
  [['Freelance', 'Designer'], 'Designer @ Freelance'],
  [['Larch', 'Security Guard'], 'Security Guard @ Larch'],
  [['Tutor', 'Department of Physics, Leeds University'], 'Tutor @ Leeds University'],
  [['Analyst', 'Finance Department, Larch Inc.'], 'Analyst @ Larch Inc.'],
  [['Analyst', 'Brightwell, 12 Mill St, Dayton, OH, United States'], 'Analyst @ Brightwell'],
  [['ANALYST/LARCH SYSTEMS'], 'ANALYST @ LARCH SYSTEMS'],
  [['Analyst/Payments'], 'Analyst/Payments @ null'],
  [['Analyst', 'Smith, Jones & Partners, Leeds, UK'], 'Analyst @ Smith, Jones & Partners'],
  [['Analyst', 'Brightwell, Research & Development'], 'Analyst @ Brightwell'],
  [['Analyst', 'Brightwell Austin, TX'], 'Analyst @ Brightwell'],
  [['Analyst', 'Brightwell Ltd Dayton, OH'], 'Analyst @ Brightwell Ltd'],
  [['Analyst', 'Brightwell Bros.'], 'Analyst @ Brightwell Bros.'],
  [['Analyst', 'Brightwell (www.example.com)'], 'Analyst @ Brightwell'],
  [['Analyst, Brightwell', 'Supervisor: Dr. Ida Roe'], 'Analyst @ Brightwell'],
  [['Manager of Sales and', 'Marketing', 'Larch'], 'Manager of Sales and Marketing @ Larch'],

  [['Exec. Assistant', 'Warner Bros. Discovery'], 'Exec. Assistant @ Warner Bros. Discovery'],
  [['Tutor', 'ETH Zurich, Switzerland'], 'Tutor @ ETH Zurich'],
  [['Analyst, Brightwell', 'Metro Detroit, MI'], 'Analyst @ Brightwell'],
  [['Freelance | Upwork'], 'Freelance @ Upwork'],
  [['Analyst', 'Rolls-Royce, UK'], 'Analyst @ Rolls-Royce'],
  [['Larch', 'Engineer (promoted twice in 18 months)'], 'Engineer @ Larch'],
  [['Developer', 'React, Node, TypeScript.'], 'Developer @ null'],
  [['Project Manager for EMEA'], 'Project Manager for EMEA @ null'],
  [['Supervisor: Larch Ltd'], 'Supervisor @ Larch Ltd'],
  [['Analyst\tProject: Atlas', 'Larch Ltd'], 'Analyst @ Larch Ltd'],
  [['Analyst', 'Larch', 'Project: Ledger (2019 - 2020)'], 'Analyst @ Larch'],
])('%j names %s', ([first, ...others], names) => {
  expect(namesOf(workOf([`${first}\t${SPAN}`, ...others, POINT], false))).toEqual([names]);
});

test('a position with a letter that its font gives no meaning is marked', () => {
  const { unsure } = read(['Mira Holt', 'EXPERIENCE', `So\ufffdware Engineer, Larch\t${SPAN}`]);
  expect(Object.values(unsure)).toContain('Some of its letters could not be read.');
});

test('a company that is taken out of a title is marked', () => {
  const { unsure } = read(['Mira Holt', 'EXPERIENCE', `Analyst with Larch\t${SPAN}`]);
  expect(Object.values(unsure)).toContain('The company may be a part of the title.');
});

test.each([
  '[01/2019] - [03/2021]',
  'Jan 15 2019 – Mar 20 2021',

  'Jan 2019 -> Mar 2021',
  'Jan 2019 / Mar 2021',
  'Jan 2019 thru Mar 2021',
  'Jän 2019 – Mrz 2021',
  'jan/19 - mar/21',
  'januari 2019 t/m maart 2021',
  'styczeń 2019 – marzec 2021',
])('%s is a span', (text) => {
  expect(findDates(text)).toMatchObject({ startDate: '2019-01', endDate: '2021-03' });
});

test.each([
  [['05/01/2019 - 31/03/2021'], ['2019-01']],
  [['01/05/2019 - 03/31/2021'], ['2019-01']],
  [
    ['01/09/2021 - Current', '01/02/2019 - 01/08/2021'],
    ['2021-09', '2019-02'],
  ],
  [['05/01/2019 - 06/03/2021'], ['2019']],
])('the dates %j show their own order', (spans, starts) => {
  const work = workOf(spans.map((span) => `Analyst, Larch Ltd\t${span}`));
  expect(work.map(({ startDate }) => startDate)).toEqual(starts);
});

test.each([
  [['2019-01 -\tAnalyst', '2021-03\tLarch, Austin, TX']],
  [['Analyst', 'Larch-Austin, TX', SPAN]],
  [['Industry', 'Analyst', 'Larch', SPAN]],
  [['Vocational', `${SPAN}\tAnalyst, Larch, Berlin.`]],
  [['Dates', 'Employer', 'Job title', 'Main duties', SPAN, 'Larch', 'Analyst']],
])('%j is one position', (lines) => {
  expect(workOf([...lines, POINT])).toEqual([
    { title: 'Analyst', company: 'Larch', startDate: '2019-01', endDate: '2021-03', description: POINT },
  ]);
});

test.each(['Jan 2019 - Till Present', 'Jan 2019 – Pres.', 'Ab Januar 2019', 'Jan 2019 - Até o momento'])(
  '%s goes on',
  (text) => {
    expect(findDates(text)).toEqual({ startDate: '2019-01', endDate: null, rest: '\t' });
  },
);

test.each([
  'Nursing Experience',
  'Work Experience (paid for my studies)',
  'Career Summary',
  'Work Experience 2019 – till now',
  '/EMPLOYMENT BACKGROUND',
  'Experiencia de trabajo',
])('%s heads the positions', (heading) => {
  const { draft, unsure } = read(['Mira Holt', '', heading, 'Nurse', 'Brightwell', SPAN], false);
  expect([namesOf(draft.work), draft.summary, unsure]).toEqual([
    ['Nurse @ Brightwell'],
    undefined,
    undefined,
  ]);
});

test('a heading that starts with a role ends the positions', () => {
  const lines = [
    `Analyst, Larch\t${SPAN}`,
    POINT,
    POINT,
    '',
    'head: STUDENT ORGANIZATIONS',
    `Treasurer, Chess Club\t${SPAN}`,
  ];
  expect(namesOf(workOf(lines))).toEqual(['Analyst @ Larch']);
});

test.each(['DIRECTOR OF SALES', 'SOFTWARE ENGINEER II', 'SECURITY GUARD'])(
  'the title %s is no heading, although it is set like one',
  (title) => {
    const lines = [`Analyst, Larch\t${SPAN}`, POINT, POINT, '', `head: ${title}`, 'Brightwell Ltd', SPAN];
    expect(namesOf(workOf(lines))).toEqual(['Analyst @ Larch', `${title} @ Brightwell Ltd`]);
  },
);

test.each([
  ['WORK EXPERIENCE (most recent first)', 'work'],
  ['Professional Experience (Part-time)', 'work'],
  ['Experience (5+ yrs)', 'work'],
  ['User Experience (UX)', undefined],
  ['Management experience (teams of five)', undefined],
])('%s heads the section %s', (text, section) => {
  expect(sectionHeadedBy(text)).toBe(section);
});

test('a career summary of sentences stays the summary', () => {
  const summary = 'I have run night wards since 2012.';
  const { draft } = read(
    ['Mira Holt', '', 'Career Summary', summary, 'Experience', `Nurse, Larch\t${SPAN}`],
    false,
  );
  expect([draft.summary, namesOf(draft.work)]).toEqual([summary, ['Nurse @ Larch']]);
});

test.each([
  [['Mira Holt RN'], 'Holt'],
  [["Hi, I'm Mira Holt"], 'Holt'],
  [['Candidate Name: Mira Holt'], 'Holt'],
  [['Vorname: Mira', 'Nachname: Holt'], 'Holt'],
  [['Mira Holt jobs@example.com'], 'Holt'],
  [['Mira Holt (Data Analyst)'], 'Holt'],
  [['Hoja de vida', 'Mira Holt'], 'Holt'],
  [['Lebenslauf von Mira Holt'], 'Holt'],
  [['Mira Cook'], 'Cook'],
  [['Line Cook', 'Mira Holt'], 'Holt'],
])('%j gives the name', (lines, lastName) => {
  expect(read([...lines, '', 'Skills', 'SQL'], false).draft).toMatchObject({ firstName: 'Mira', lastName });
});

test.each([
  ['with full stops around its dates and place', ['Analyst, Larch Corp.', `${SPAN} (2 years). Ashby (KT).`]],
  ['with a badge beside its dates', ['Jan 2019 – now\tcurrent', 'Analyst', 'Larch Corp.']],
])('a position %s is read', (_, lines) => {
  expect(workOf([...lines, POINT], false)).toMatchObject([
    { title: 'Analyst', company: 'Larch Corp.', startDate: '2019-01' },
  ]);
});

test('a start that runs into its company is joined with the end under it', () => {
  expect(workOf(['Jan 2019 - Larch, Dayton, OH', 'Mar 2021\tAnalyst', POINT], false)).toMatchObject([
    { title: 'Analyst', company: 'Larch', startDate: '2019-01', endDate: '2021-03' },
  ]);
});

test('a position without an end is not joined with an earlier one under it', () => {
  const work = workOf(['Sep 2021 – Lecturer, Larch College', '2020\tTutor, Oak College'], false);
  expect(namesOf(work)).toEqual(['Lecturer @ Larch College', 'Tutor @ Oak College']);
});

test('"Previous Roles" after the positions heads more of them', () => {
  const lines = [
    `Analyst, Larch\t${SPAN}`,
    POINT,
    POINT,
    '',
    'head: PREVIOUS ROLES',
    'Clerk, Oak\t2016 - 2018',
  ];
  expect(namesOf(workOf(lines))).toEqual(['Analyst @ Larch', 'Clerk @ Oak']);
});

test('under a company with a legal form, a title keeps its field', () => {
  const entry = (company, title) => [`bold: ${company}`, `italic: ${title}\t${SPAN}`, POINT];
  const work = workOf([
    ...entry('Brightwell', 'Analyst'),
    ...entry('Larch AG', 'Intern, Strategy Consulting'),
  ]);
  expect(namesOf(work)).toEqual(['Analyst @ Brightwell', 'Intern, Strategy Consulting @ Larch AG']);
});

test('a position without dates takes none from under the next heading', () => {
  const work = workOf(['Lecturer, Oak College', '', 'head: EMPLOYMENT', `${SPAN}\tAnalyst`, 'Larch Ltd']);
  expect(namesOf(work)).toEqual(['Analyst @ Larch Ltd']);
});

test.each(['Advised by Prof. Elm', 'Mentor: Ada Elm'])('the remark "%s" is no part of a title', (remark) => {
  const work = workOf([`Research Intern (${remark})\t${SPAN}`, 'Larch Ltd']);
  expect(namesOf(work)).toEqual(['Research Intern @ Larch Ltd']);
});

test('an unknown heading ends a summary of one paragraph', () => {
  const summary = 'Four years of work with children and adults.';
  const { draft } = read(['Mira Holt', 'head: Summary', summary, 'head: Care Highlights', POINT]);
  expect(draft.summary).toBe(summary);
});

test.each([
  ['EDUCATION | CERTIFICATIONS', 'education'],
  ['Additional Information & Skills', 'skills'],
  ['Experience | Larch Ltd', undefined],
])('%j heads %s', (text, section) => {
  expect(sectionHeadedBy(text)).toBe(section);
});
