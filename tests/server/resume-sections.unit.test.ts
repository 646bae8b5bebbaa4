import { describe, expect, test } from 'vitest';
import { readResumeText } from '../../src/server/modules/resumes/read-resume.js';

const under = (heading, lines) => readResumeText(['Mira Holt', '', heading, ...lines].join('\n'));

describe('education', () => {
  const schoolsIn = (...lines) =>
    under('EDUCATION', lines).draft.education.map(({ school, degree, field }) =>
      [school, degree, field].join('|'),
    );

  test.each([
    [
      'Bachelor of Technology (B.Tech) in Physics, Larch College',
      'Larch College|Bachelor of Technology|Physics',
    ],
    ['BSc Hons in Physics - Larch College', 'Larch College|BSc|Physics'],
    ['PhD in Physics (3.9/4.0) | Larch College', 'Larch College|PhD|Physics'],
    ['Master of Graphic Design | Larch College', 'Larch College|Master of Graphic Design|'],
    ['Bachelor of Commerce Larch University', 'Larch University|Bachelor of Commerce|'],
    ['Licenciatura en Física, Universidad de Olmo', 'Universidad de Olmo|Licenciatura|Física'],
    ['BBA Marketing — LARCH, Lahore (2018)', 'LARCH|BBA|Marketing'],
    ['MS Physics, Larch Institute of Technology, MA', 'Larch Institute of Technology|MS|Physics'],
    ['BA, University of California, San Diego', 'University of California, San Diego|BA|'],
    ['BSc in Physics\nLarch College, Boston, MA', 'Larch College|BSc|Physics'],
    ['Larch University\nDegree: BSc in Physics\nDuration: 2011 - 2014', 'Larch University|BSc|Physics'],
    ['Larch University\nCollege of Engineering, B.S. Physics', 'Larch University|B.S.|Physics'],
    ['Larch Univer-\nsity Ashby\nM.Sc. Physics', 'Larch University Ashby|M.Sc.|Physics'],
    ['Master of Arts\nMajor in Physics, Larch University', 'Larch University|Master of Arts|Physics'],
    ['Larch University\nBSc\n• Supervisor: Dr. Elm, Ph.D.\nSchool Projects', 'Larch University|BSc|'],
    ['High School: Larch High School, 2012', 'Larch High School||'],
    ['Larch University, Physics, MS, 2016', 'Larch University|MS|'],
    ["Larch High School\nDean's List", 'Larch High School||'],
  ])('%j is one entry', (text, expected) => {
    expect(schoolsIn(...text.split('\n'))).toEqual([expected]);
  });

  test('a second degree stays with the school above it, and is marked', () => {
    const lines = ['Larch University', 'PhD, 2020', 'MSc, 2016', 'Oak College', 'BSc, 2014'];
    expect(schoolsIn(...lines)).toEqual([
      'Larch University|PhD|',
      'Larch University|MSc|',
      'Oak College|BSc|',
    ]);
    expect(under('EDUCATION', lines).unsure).toEqual({
      'education.1': 'The school was taken from the entry above.',
    });
  });

  test('a degree takes no school from above where it may have its own', () => {
    expect(schoolsIn('Larch University', 'MS, 2018', 'OAKU', 'BS, 2015')).toEqual([
      'Larch University|MS|',
      'BS||',
    ]);
    expect(schoolsIn('Larch University', 'BS, 2015', 'High School Diploma', 'Oak High School, 2011')).toEqual(
      ['Larch University|BS|', 'Oak High School|High School Diploma|'],
    );
  });

  test('a second subject is not taken for the school that stands under it', () => {
    expect(
      schoolsIn(
        'PhD in Physics | Optics',
        'Larch University | 2013',
        'BSc in Art | Design',
        'Oak College | 2009',
      ),
    ).toEqual(['Larch University|PhD|Physics', 'Oak College|BSc|Art']);
  });
});

describe('skills', () => {
  test.each([
    ['Skill\tLevel\nSQL\t3+ yrs\nCI / CD\tExpert', ['SQL', 'CI/CD']],
    ['Languages C++, Java, SQL', ['C++', 'Java', 'SQL']],
    ['Proficient in SQL, Excel, and knowledge of Java', ['SQL', 'Excel', 'Java']],
    ['Git, Design Pat-\nterns', ['Git', 'Design Patterns']],
    ['SQL, French cuisine\nInterests: Dancing, Chess', ['SQL', 'French cuisine']],
    ['SQL\nI have coached teams, clubs, schools, and camps', ['SQL']],
    ['SQL\n12 Elm Street • Ashby • mira@example.com', ['SQL']],
    ['SQL\nHobbies\n• Chess\nSoftware\n• Excel', ['SQL', 'Excel']],
    ['SQL\nAshby, 6. November 2025\nSignature', ['SQL']],
    ['Cuisines: French, Thai', ['French', 'Thai']],
    ['Spanish (fluent) | Excel | Word', ['Excel', 'Word']],
    ['I have experience with Python, Java, SQL, Git', ['Java', 'SQL', 'Git']],
    ['SQL\n\nCONTACT ME AT:\nAshby, Kent', ['SQL']],
  ])('%j gives only the skills', (text, expected) => {
    expect(under('SKILLS', text.split('\n')).draft.skills).toEqual(expected);
  });

  test.each([
    ['SQL, Excel\nLanguages: English (Native) | Spanish (B2)', 'Native'],
    ['SQL, Excel, English native, Spanish B2', 'native'],
    ['SQL, Excel\nEnglish: Native\nSpanish\tB2', 'Native'],
    [
      'Mother tongue(s)\tEnglish\nOther language(s)\tSpeaking\tWriting\nSpanish\tB2\tB2\nComputer skills\tSQL, Excel',
      'Mother tongue',
    ],
  ])('the spoken languages in %j are no skills', (text, level) => {
    expect(under('SKILLS', text.split('\n')).draft).toMatchObject({
      skills: ['SQL', 'Excel'],
      languages: [
        { name: 'English', level },
        { name: 'Spanish', level: 'B2' },
      ],
    });
  });

  const fromWord = (rows) =>
    readResumeText('A Word file', {
      paragraphs: rows.map(([text, size = 11]) => ({ text, size, style: `plain ${size}` })),
    }).draft;

  test('the names of groups, and the years of use, are no skills', () => {
    const groups = Object.entries({
      DATABASES: 'PostgreSQL 8y',
      CLOUD: 'Amazon S3 5 years',
      TOOLS: 'Pa11y',
    });
    const rows = groups.flatMap(([name, skill]) => [[name, 9], [skill]]);
    expect(fromWord([['Mira Holt', 24], ['Skills', 16], ...rows]).skills).toEqual([
      'PostgreSQL',
      'Amazon S3',
      'Pa11y',
    ]);
  });

  test('skills in capitals stay, and so do years that belong to one', () => {
    const rows = [
      ['PYTHON', 9],
      ['Flask'],
      ['JAVA', 9],
      ['Spring'],
      ['NURSING', 9],
      ['Infants under 2 years'],
    ];
    expect(fromWord([['Mira Holt', 24], ['Skills', 16], ...rows]).skills).toEqual(rows.map(([text]) => text));
  });

  test('Spanish labels and subheadings are neither the name nor skills', () => {
    expect(
      fromWord([
        ['Currículum vítae: Mira Holt', 28],
        ['Información de contacto', 16],
        ['• Correo: mira@example.com'],
        ['Aptitudes', 20],
        ['• Competente en Maya, Blender'],
        ['• Excel'],
        ['Intereses', 16],
        ['• Ajedrez'],
        ['• Pintura'],
        ['Idiomas', 16],
        ['• Inglés (nativo)'],
      ]),
    ).toMatchObject({
      firstName: 'Mira',
      lastName: 'Holt',
      skills: ['Maya', 'Blender', 'Excel'],
      languages: [{ name: 'Inglés' }],
    });
  });

  test("a list that fills its line goes on in the next, in the middle of a skill's name", () => {
    const rows = [
      'Skills',
      'Excel, Teamwork, Creativity, Negotiation, Time Management, Emotional',
      'Intelligence, SQL',
      'Git',
    ];
    const pieces = rows.map((text, row) => {
      const size = row === 0 ? 14 : 10;
      return { text, size, font: `f${size}`, left: 50, right: 50 + text.length * 5, baseline: 40 + row * 13 };
    });
    expect(readResumeText('A PDF', { pages: [pieces] }).draft.skills.slice(-3)).toEqual([
      'Emotional Intelligence',
      'SQL',
      'Git',
    ]);
  });
});

test.each([
  ['Mandarin Chinese (Basic), Korean (Basic).', ['Mandarin Chinese: Basic', 'Korean: Basic']],
  ['Fluent in Urdu and French.', ['Urdu: Fluent', 'French: Fluent']],
])('the languages in %j are read', (line, expected) => {
  const { languages } = under('LANGUAGES', [line]).draft;
  expect(languages.map(({ name, level }) => `${name}: ${level}`)).toEqual(expected);
});

test.each(['• T – S', '• T: S', '• T. S', '1. T - S', 'T – S', 'T\nProject Lead\nS'])(
  'projects set as %j stay apart',
  (layout) => {
    const story = 'Built a tool for the monthly reports.';
    const lines = ['Ledger Tool', 'Garden Planner'].map((title) =>
      layout.replace('S', story).replace('T', title),
    );
    expect(under('PROJECTS', lines).draft.newProjects).toMatchObject([
      { title: 'Ledger Tool', description: expect.stringContaining(story) },
      { title: 'Garden Planner', description: expect.stringContaining(story) },
    ]);
  },
);

test('points without bullets stay on their own lines, and a broken sentence is joined', () => {
  const points = [
    'Moved the whole ledger of the company to a new system, saving 40% of the time',
    'Trained the staff of three offices in the north and the south of the land in',
    'Advanced bookkeeping',
  ];
  const [{ description }] = under('EXPERIENCE', ['Analyst, Larch Ltd\t2019 - 2021', ...points]).draft.work;
  expect(description).toBe(`${points[0]}\n${points[1]} ${points[2]}`);
});

test.each([
  ['12 Elm Street, Ashby, IL 60606', 'US'],
  ['San Francisco, CA', 'US'],
  ['New York, NY', 'US'],
  ['Monza, MI', undefined],
  ['Kassel, DE 34117', undefined],
  ['Toronto, ON', 'CA'],
  ['Perth, WA', 'AU'],
  ['Ashby, CA', undefined],
  ['Mira Holt, MD', undefined],
])('%j under the name gives the country %s', (line, country) => {
  expect(readResumeText(`Mira Holt\n${line} | mira@example.com`).draft.country).toBe(country);
});

test.each([
  ['REFERENCES', 'Contact information'],
  ['REFERENCIAS', 'Información de contacto'],
])("a phone number under %s is not the candidate's", (heading, label) => {
  expect(under(heading, ['Juan Olmo', `${label}: +34 612 345 678`]).draft.phone).toBeUndefined();
});

test('a portfolio among the contact details is a link, and heads no projects', () => {
  const { draft } = readResumeText('Mira Holt\nPortfolio: mira.example.com\n+1 937 555 0100');
  expect(draft).toMatchObject({ phone: '+1 937 555 0100', links: [{ url: 'https://mira.example.com' }] });
});
