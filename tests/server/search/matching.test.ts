import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { refusalOf } from '../../support/clients.js';
import { useServer } from '../../support/server.js';

const server = useServer();
const search = (query) => server.visitor().searchJobs({ query, limit: 100 });
const titles = async (query) => (await search(query)).jobs.map(({ title }) => title).sort();

const manyWords = Array.from({ length: 17_000 }, (_, index) => `w${index % 400}`).join(' ');
const JOBS = {
  'C++ Developer': 'Modern C++17 on embedded boards.',
  'C# Developer': 'Desktop tools.',
  'C Developer': 'Device drivers.',
  'Firmware Lead': 'You know C/C++ well.',
  'Objective-C Developer': 'Apps for phones.',
  '.NET Developer': 'Services.',
  'Web Forms Maintainer': 'An ASP.NET codebase.',
  'Node.js Developer': 'Streams.',
  'NodeJS Consultant': 'Audits.',
  'Stream Tuner': 'Node JS all day.',
  'R&D Manager': 'Lead the lab with your Ph.D. and make Go/No-Go calls.',
  'R Analyst': 'Statistics.',
  'Go Developer': 'Proxies.',
  'Gateway Owner': 'You own our Go tooling for AI&ML.',
  'Golang Mentor': 'Teach.',
  'Sales Director':
    'Own the go-to-market plan and net revenue at a Series C firm in Washington, D.C. Go above and beyond with C-level buyers, on the go. See example.net, (c) or https://jobs.example/c-sales.',
  'Network Technician': 'Watch each node. Google it. Go where the fault is.',
  'JavaScript Engineer': 'Front-end work with React.js.',
  'Platform Engineer': 'Run Kubernetes for machine\nlearning teams in many companies.',
  'K8s Administrator': 'Learning about each machine is half of the job.',
  'Python Tutor': 'Frontend basics too. The team’s café is in Straße 5.',
  高级软件工程师: '我们正在寻找熟悉数据库的Rust开发人员。',
  バックエンドエンジニア: '東京でクラウドサービスの開発を担当します。',
  Copywriter:
    '<p>Write <strong>head</strong>lines &amp; <a href="https://hidden.example/secretpath">slogans</a></p><ul><li>alpha</li><li>omega</li></ul><script>tracker()</script>',
  Archivist: `opening remark ${manyWords} zeppelin`,
  Chanter: `${'echo '.repeat(300)}finale`,
};

beforeAll(async () => {
  const employer = await server.employer();
  for (const [title, description] of Object.entries(JOBS)) await employer.postJob({ title, description });
  await employer.postJob({ title: 'Banker', location: 'Zürich' });
  await employer.postJob({ title: 'Weaver', location: 'Łódź', workplace: 'hybrid' });
});

describe('words', () => {
  test.each([
    ['C++', ['C++ Developer', 'Firmware Lead']],
    ['c#', ['C# Developer']],
    ['C', ['C Developer', 'Firmware Lead']],
    ['objective c', ['Objective-C Developer']],
    ['series c', ['Sales Director']],
    ['.NET', ['.NET Developer', 'Web Forms Maintainer']],
    ['net', ['Sales Director']],
    ['Node.js', ['Node.js Developer', 'NodeJS Consultant', 'Stream Tuner']],
    ['node js', ['Node.js Developer', 'NodeJS Consultant', 'Stream Tuner']],
    ['phd', ['R&D Manager']],
    ['nodejs', ['Node.js Developer', 'NodeJS Consultant', 'Stream Tuner']],
    ['node', ['Network Technician', 'Node.js Developer', 'NodeJS Consultant', 'Stream Tuner']],
    ['R&D', ['R&D Manager']],
    ['R', ['R Analyst']],
    ['Go', ['Gateway Owner', 'Go Developer', 'Golang Mentor']],
    ['go', ['Gateway Owner', 'Go Developer', 'Golang Mentor']],
    ['go to market', ['Sales Director']],
    ['"on the go"', ['Sales Director']],
    ['ml', ['Gateway Owner']],
    ['java', []],
    ['react', ['JavaScript Engineer']],
    ['engineers', ['JavaScript Engineer', 'Platform Engineer']],
    ['company', ['Platform Engineer']],
    ['zurich', ['Banker']],
    ['ZÜRICH', ['Banker']],
    ['lodz', ['Weaver']],
    ['hybrid', ['Weaver']],
    ['cafe strasse', ['Python Tutor']],
    ['ｐｙｔｈｏｎ', ['Python Tutor']],
    ['k8s', ['K8s Administrator', 'Platform Engineer']],
    ['kubernetes', ['K8s Administrator', 'Platform Engineer']],
    ['frontend', ['JavaScript Engineer', 'Python Tutor']],
    ['front end', ['JavaScript Engineer', 'Python Tutor']],
    ['工程师', ['高级软件工程师']],
    ['数据库', ['高级软件工程师']],
    ['库数据', []],
    ['rust', ['高级软件工程师']],
    ['rust工程师', ['高级软件工程师']],
    ['エンジニア', ['バックエンドエンジニア']],
    ['開発', ['バックエンドエンジニア']],
    ['ｸﾗｳﾄﾞ', ['バックエンドエンジニア']],
    ['クラウト', []],
  ])('%s finds its own jobs and no others', async (query, expected) => {
    expect(await titles(query)).toEqual(expected);
    expect((await search(query)).correctedQuery).toBeNull();
  });

  test('markup is not searchable, and does not split a word', async () => {
    for (const query of ['strong', 'href', 'amp', 'secretpath', 'tracker', 'ul', 'alphaomega'])
      expect(await titles(`${query} `)).toEqual([]);
    expect(await titles('headlines slogans')).toEqual(['Copywriter']);
  });

  test('a very long or repetitive description is found by its first and last words', async () => {
    expect(await titles('"opening remark" zeppelin')).toEqual(['Archivist']);
    expect(await titles('"echo echo" finale')).toEqual(['Chanter']);
    expect(await titles('"zeppelin opening"')).toEqual([]);
  });
});

describe('operators', () => {
  test.each([
    ['machine learning', ['K8s Administrator', 'Platform Engineer']],
    ['machine learning engineer', ['Platform Engineer']],
    ['"machine learning"', ['Platform Engineer']],
    ['“machine learning”', ['Platform Engineer']],
    ['"learning machine"', []],
    ['"alpha omega"', []],
    ['engineer -kubernetes', ['JavaScript Engineer']],
    ['machine -"machine learning"', ['K8s Administrator']],
    ['engineer -kube', ['JavaScript Engineer', 'Platform Engineer']],
    ['C++ - firmware', ['Firmware Lead']],
    ['pyth', ['Python Tutor']],
    ['platform eng', ['Platform Engineer']],
    ['"machine lea', ['Platform Engineer']],
    ['"machine lea"', []],
    ['platf engineer', []],
    ['platf ', []],
    ['lead', ['Firmware Lead', 'R&D Manager']],
    ['teach', ['Golang Mentor']],
    ['tu', ['Python Tutor', 'Stream Tuner']],
    ['ze', []],
    ['バックエンドエンジニア -クラウドサービス', []],
    ['バックエンドエンジニア -インターン', ['バックエンドエンジニア']],
    ['"opening remark w0 w1 w2 w3 w4 w5 zeppelin"', ['Archivist']],
    ['"opening remark w0 w1 w2 w3 w4 zeppelin"', []],
    ['tea', ['Golang Mentor', 'Platform Engineer', 'Python Tutor']],
  ])('%s', async (query, expected) => {
    expect(await titles(query)).toEqual(expected);
  });

  test('a known word is not a prefix, even where the rest of the query leaves it no match', async () => {
    expect(await titles('consult')).toEqual(['NodeJS Consultant']);
    expect(await titles('web')).toEqual(['Web Forms Maintainer']);
    expect(await titles('technician net')).toEqual([]);
    expect(await titles('tutor front')).toEqual([]);
  });

  test('an exclusion alone leaves all other jobs', async () => {
    const all = await titles('');
    expect(await titles('-developer')).toEqual(all.filter((title) => !title.includes('Developer')));
  });

  test('a search by title leaves descriptions out', async () => {
    const reply = await server.visitor().fetch('/api/jobs?title=k8s');
    expect((await reply.json()).jobs.map(({ title }) => title)).toEqual(['K8s Administrator']);
  });
});

describe('spelling', () => {
  test.each([
    ['pyhton', 'python', ['Python Tutor']],
    ['Pyton tutor', 'python tutor', ['Python Tutor']],
    ['platfrom enginer -sales', 'platform engineer -sales', ['Platform Engineer']],
    ['platfrom eng', 'platform eng', ['Platform Engineer']],
    ['kubernetis', 'kubernetes', ['K8s Administrator', 'Platform Engineer']],
    ['adminstrater', 'administrator', ['K8s Administrator']],
    ['statistcs', 'statistics', ['R Analyst']],
  ])('%s is corrected to %s, and the reply says so', async (query, correctedQuery, expected) => {
    expect(await search(query)).toMatchObject({ correctedQuery, count: expected.length });
    expect(await titles(query)).toEqual(expected);
  });

  test.each(['xqzzyv', 'pyhton banker', 'python banker', 'scala'])('%s is left as it is', async (query) => {
    expect(await search(query)).toMatchObject({ correctedQuery: null, count: 0, jobs: [] });
  });
});

describe('any input', () => {
  test('no punctuation, operator or stray character causes an error', async () => {
    const awkward = [
      ...'"\'-*^=@_:&|!()<>\\%{}+#.,\0\ud800 \n',
      'AND',
      'NOT',
      'NEAR',
      '<->',
      'c',
      'go',
      'ß',
      '工',
      '\u0e31',
    ];
    const mixed = fc.array(
      fc.oneof(fc.constantFrom(...awkward), fc.string({ unit: 'binary', maxLength: 3 })),
      { maxLength: 25 },
    );
    const answers = fc.asyncProperty(mixed, async (parts) => {
      const { jobs, count } = await search(parts.join(''));
      expect(jobs).toHaveLength(count);
    });
    await fc.assert(answers, {
      seed: 6,
      numRuns: 150,
      examples: [
        [['a '.repeat(100)]],
        [['-a '.repeat(66)]],
        [['ﷺ'.repeat(200)]],
        [['㍿ '.repeat(100)]],
        [['c,'.repeat(100)]],
      ],
    });
  });

  test('a query past the limit, and a key that is not ours, are refused by name', async () => {
    expect((await refusalOf(search('a'.repeat(201)))).fields.query).toMatch(/at most 200/);
    expect((await refusalOf(server.visitor().searchJobs({ lastKey: 'abc' }))).fields).toHaveProperty(
      'lastKey',
    );
  });
});
