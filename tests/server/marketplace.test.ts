import { describe, expect, test } from 'vitest';
import { newAddress, refusalOf } from '../support/clients.js';
import { PNG_BYTES, upload } from '../support/files.js';
import { subscribedAddress } from '../support/alerts.js';
import { pass } from '../support/hiring-team.js';
import { imported, jobsOf, subscribe } from '../support/imports.js';
import { EVERYWHERE, newOperator, placesShowing } from '../support/operator.js';
import { useServer } from '../support/server.js';
import { useStripe } from '../support/stripe.js';

const DAY = 86_400;
const HOSTILE = `</script></title><img src=x> "$&" <!--`;

async function open(server, path) {
  const response = await fetch(server.url + path);
  const html = await response.text();
  const drawn = html.replace(/<script[^]*?<\/script>|<style[^]*?<\/style>/g, '');
  const links = [...drawn.matchAll(/<a [^>]*?href="(\/[^"]*)"/g)].map(([, href]) =>
    href.replaceAll('&amp;', '&'),
  );
  return {
    status: response.status,
    html,
    drawn,
    links,
    title: /<title>(.*?)<\/title>/.exec(html)[1],
    isIndexed: !html.includes('content="noindex"'),
  };
}

describe('a crawler that runs no script', () => {
  const server = useServer();

  test('reaches every open job from the home page, and each page that may be listed is in the sitemap', async () => {
    const employer = await server.employer();
    const rows = Array.from(
      { length: 45 },
      (_row, n) =>
        `Engineer ${n},Build.,"${n < 5 ? 'C++' : n < 9 ? 'C#' : 'Go'}",${n < 6 ? 'Data' : ''},${n < 5 ? 'Brazil' : 'Portugal'}`,
    );
    await imported(employer, `Title,Description,Skills,Department,Hires from\n${rows.join('\n')}\n`);
    const unlisted = await employer.postJob({ isUnlisted: true });

    const pages = new Map();
    for (const queue = new Set(['/']); pages.size < queue.size;)
      for (const path of queue) {
        pages.set(path, await open(server, path));
        for (const link of pages.get(path).links) if (!/^\/auth|lang=|alerts/.test(link)) queue.add(link);
      }

    const paths = [...pages.keys()];
    expect(paths.filter((path) => pages.get(path).status !== 200)).toEqual([]);
    expect(paths.filter((path) => path.startsWith('/home/job/'))).toHaveLength(45);
    expect(paths.join()).not.toContain(unlisted.id);
    const topics = pages.get('/').links.filter((link) => /skill|department|country/.test(link));
    expect(topics.map((path) => pages.get(path).title).sort()).toEqual(
      [
        'Remote C++ jobs',
        'Remote Go jobs',
        'Remote jobs in Data',
        'Remote jobs that hire from Brazil',
        'Remote jobs that hire from Portugal',
      ].map((title) => `${title} · Farhire`),
    );

    const indexed = paths.filter((path) => pages.get(path).isIndexed);
    const sitemap = await (await fetch(`${server.url}/sitemap.xml`)).text();
    expect(
      [...sitemap.matchAll(/<loc>(.*?)</g)].map(([, url]) => url.replace(server.url, '')).sort(),
    ).toEqual(indexed.sort());
    for (const path of indexed)
      expect(pages.get(path).html).toContain(`<link rel="canonical" href="${server.url}${path}">`);
    expect(new Set(indexed.map((path) => pages.get(path).title)).size).toBe(indexed.length);

    for (const path of [
      '/home/skill/c-sharp',
      '/?query=engineer',
      '/?after=mangled',
      `/?${'skills=Go&'.repeat(3)}company=${'x'.repeat(500)}`,
    ])
      expect(await open(server, path), path).toMatchObject({ status: 200, isIndexed: false });
    for (const path of ['/home/skill/cobol', '/home/company/none', '/pages/none', '/pricing'])
      expect((await open(server, path)).status, path).toBe(404);
  });

  test('is led past a trailing slash, and told not to list an empty page or a topic of on-site jobs', async () => {
    const moved = await fetch(`${server.url}/home/companies/?lang=de`, { redirect: 'manual' });
    expect([moved.status, moved.headers.get('location')]).toEqual([301, '/home/companies?lang=de']);
    expect((await fetch(`${server.url}/about`)).headers.get('x-robots-tag')).toBe('noindex');

    const rows = Array.from(
      { length: 6 },
      (_row, n) => `Packer ${n},Pack.,Warehouse,${n ? 'on-site' : 'remote'}`,
    );
    await imported(await server.employer(), `Title,Description,Department,Workplace\n${rows.join('\n')}\n`);
    expect(await open(server, '/home/department/warehouse')).toMatchObject({ status: 200, isIndexed: false });
  });

  test('is given every option of a filter, and links that remove one in its language', async () => {
    const rows = [...'ABCDEFGH'].map((letter) => `Glazier,Glaze ${letter}.,Team ${letter},Putty`);
    await imported(await server.employer(), `Title,Description,Department,Skills\n${rows.join('\n')}\n`);
    const { drawn } = await open(server, '/?query=glazier&skills=Putty&lang=de');
    expect(drawn.match(/value="Team \w"/g)).toHaveLength(8);
    expect(drawn).toContain('href="?query=glazier&amp;lang=de"');
  });
});

describe("the operator's words", () => {
  const server = useServer();

  test('stand on every page as text, in the language asked for or the default one', async () => {
    const [operator, employer] = [await newOperator(server), await server.employer({ companyName: HOSTILE })];
    await employer.updateCompany({ description: HOSTILE, color: '#AA3300' });
    const job = await employer.postJob({ title: HOSTILE, skills: [HOSTILE], department: HOSTILE });
    const texts = {
      headline: HOSTILE,
      introduction: HOSTILE,
      navigation: [{ label: HOSTILE, href: '/pages/about?"><img>' }],
    };
    await operator.updateMarketplace({
      language: 'de',
      texts: { de: texts, fr: { headline: 'Du travail' } },
    });
    await operator.saveTextPage({
      slug: 'about',
      language: 'de',
      title: HOSTILE,
      body: '<p onclick="x()">Wir</p><script>x()</script>',
    });

    for (const path of [
      '/',
      '/pages/about',
      '/home/companies',
      `/home/job/${job.id}`,
      `/home/company/${job.company.id}`,
    ]) {
      const { status, html } = await open(server, path);
      expect([status, html.match(/<img|<!--|onclick/)], path).toEqual([200, null]);
      expect(html).toContain('<html lang="de">');
      expect(JSON.parse(/id="page-data">(.*?)<\/script>/s.exec(html)[1]).frame.navigation).toEqual(
        texts.navigation,
      );
    }
    const french = await open(server, '/?lang=fr');
    expect(french.title).toBe('Du travail · Farhire');
    expect(french.links).toEqual(
      expect.arrayContaining([`/home/job/${job.slug}-${job.id}?lang=fr`, '/pages/about?lang=fr']),
    );
    expect((await open(server, '/pages/about?lang=fr')).drawn).toContain('<p>Wir</p>');
    for (const href of ['javascript:x()', '//example.com', '/\\example.com'])
      expect(
        (
          await refusalOf(
            operator.updateMarketplace({ texts: { en: { navigation: [{ label: 'A', href }] } } }),
          )
        ).status,
      ).toBe(400);
  });

  test('an old tab overwrites nothing, a legal page returns to its starting text, and the logo reaches mail', async () => {
    const operator = await newOperator(server);
    const terms = { slug: 'terms', language: 'en', title: 'Our terms', body: '<p>Be kind.</p>' };
    await operator.saveTextPage({ ...terms, ifVersion: 0 });
    expect((await refusalOf(operator.saveTextPage({ ...terms, body: 'Other', ifVersion: 0 }))).status).toBe(
      409,
    );
    expect((await operator.getLegalPage({ name: 'terms' })).nodes).toEqual([
      { tag: 'p', children: ['Be kind.'] },
    ]);
    await operator.removeTextPage(terms);
    expect((await open(server, '/terms-of-service')).drawn).toContain('If you look for work');

    const { logoUrl, version } = (
      await operator.updateMarketplace({ logoFileId: (await upload(operator, PNG_BYTES)).id })
    ).marketplace;
    expect((await refusalOf(operator.updateMarketplace({ freeJobs: 9, ifVersion: version - 1 }))).code).toBe(
      'stale_version',
    );
    await server.skip(2 * DAY);
    expect((await fetch(logoUrl)).status).toBe(200);
    const email = newAddress();
    await server.visitor().sendMagicLink({ email });
    for (const { html } of [await server.mailbox.next(email), await open(server, '/auth')])
      expect(html).toContain(logoUrl);
  });
});

describe('curation', () => {
  const stripe = useStripe();
  const server = useServer(async () => ({ ALLOW_PRIVATE_URLS: 'on', ...(await stripe.settings()) }));

  test('a job is featured for its days, only in searches that it matches, and on no partner’s board', async () => {
    const [operator, employer] = [await newOperator(server), await server.employer()];
    const [pilot] = [
      await employer.postJob({ title: 'Harbour Pilot', workplace: 'remote' }),
      await employer.postJob({ title: 'Harbour Cook' }),
    ];
    await operator.featureJob({ id: pilot.id, days: 2 });
    const featuredIn = async (search) =>
      (await server.visitor().searchBoard(search)).featured?.map(({ id }) => id);
    const { key } = await employer.addSite();
    for (const search of [{}, { query: 'harbour' }, { query: 'harbuor' }])
      expect(await featuredIn(search)).toEqual([pilot.id]);
    for (const search of [{ query: 'cook' }, { workplace: ['onsite'] }, { key }])
      expect(await featuredIn(search)).toBeUndefined();
    expect((await open(server, '/?query=harbour')).drawn.match(/Harbour \w+|Featured/g)).toEqual([
      'Harbour Pilot',
      'Featured',
      'Harbour Cook',
    ]);
    await server.skip(2 * DAY + 10);
    expect(await featuredIn({})).toBeUndefined();
  });

  test('every new job waits for approval, whether posted, drafted or imported, within the free plan that the operator sets', async () => {
    const [operator, employer] = [await newOperator(server), await server.employer()];
    await operator.updateMarketplace({ holdsNewJobs: true, freeJobs: 3 });
    const [posted, draft] = [
      await employer.postJob({ title: 'Rigger' }),
      await employer.postJob({ isDraft: true }),
    ];
    await employer.activateJob({ jobId: draft.id });
    await imported(employer, 'Title,Description\nBaker,Bake.\n');
    expect((await refusalOf(employer.postJob())).message).toContain('allows 3 active jobs');
    expect((await open(server, '/pricing')).drawn).toMatch(/Active jobs<\/dt><dd>3</);
    expect((await jobsOf(employer)).map(({ hold }) => hold)).toEqual(Array(3).fill('awaiting-approval'));
    expect(await placesShowing(server, posted)).toEqual([]);
    expect(
      (await refusalOf((await server.seeker()).createApplication({ jobId: posted.id }))).status,
    ).toBeGreaterThanOrEqual(404);

    const ids = (await operator.findJobs({ only: 'waiting' })).items.map(({ id }) => id);
    expect([await operator.approveJobs({ ids }), await operator.approveJobs({ ids })]).toEqual([
      { count: 3 },
      { count: 0 },
    ]);
    expect(await placesShowing(server, posted)).toEqual(EVERYWHERE);
    await server.mailbox.next(employer.email, /3 of your jobs are approved/);
    expect((await refusalOf(operator.editImportedJob({ id: posted.id, title: 'Other' }))).status).toBe(409);
    const declined = await (await server.employer()).postJob();
    await operator.suspendJob({ id: declined.id, reason: 'Not a job.' });
    expect(await operator.approveJobs({ ids: [declined.id] })).toEqual({ count: 0 });
    await operator.updateMarketplace({ holdsNewJobs: false });
  });

  test("an operator's feed keeps its companies' names and its keywords, and no read undoes an edit or a removal", async () => {
    const rows = [
      'Java Developer,Acme',
      'Java Tester,Birch',
      'JavaScript Developer,Acme',
      'C++ Lead,Cedar',
      'Senior Java Lead,Cedar',
    ];
    const body = `Id,Title,Company,Description\n${rows.map((row, id) => `${id + 1},${row},Work.`).join('\n')}\n`;
    const choices = { keywords: 'java, C++', keepsCompanyNames: true };
    expect((await refusalOf(imported(await server.employer(), body, choices))).status).toBe(403);

    const operator = await newOperator(server, { type: 'employer', companyName: 'The Board' });
    const { read } = await subscribe(operator, body, choices);
    const idOf = async (title) => (await jobsOf(operator)).find((job) => job.title === title).id;
    const terms = { workplace: 'hybrid', salary: { min: 40, max: null, currency: 'EUR', period: 'hour' } };
    await operator.editImportedJob({ id: await idOf('Java Tester'), title: 'Test Engineer', ...terms });
    await operator.removeImportedJob({ id: await idOf('Senior Java Lead') });
    await read({ body: body.replaceAll('Work.', 'Work hard.') });
    expect(
      (await jobsOf(operator)).map(({ title, companyName, isOpen }) => [title, companyName, isOpen]).sort(),
    ).toEqual([
      ['C++ Lead', 'Cedar', true],
      ['Java Developer', 'Acme', true],
      ['Senior Java Lead', 'Cedar', false],
      ['Test Engineer', 'Birch', true],
    ]);
    expect(await jobsOf(operator)).toContainEqual(
      expect.objectContaining({ title: 'Test Engineer', ...terms }),
    );
    expect((await open(server, '/home/companies')).links).toContain('/?company=Birch');
  });
});

describe('visitors who wait for a job', () => {
  const server = useServer();

  test('get alerts from the marketplace with only a confirmed address', async () => {
    const [email, employer] = [await subscribedAddress(server, { query: 'zig' }), await server.employer()];
    await pass(server, 60, employer);
    for (const title of ['Zig Engineer', 'Cook']) await employer.postJob({ title });
    await server.skip(DAY + 60);
    expect((await server.mailbox.next(email, /1 new job/)).text).toContain('Zig Engineer');
  });

  test('hear when a later job opens up to their country, unless it is then unlisted', async () => {
    const employer = await server.employer();
    const email = await subscribedAddress(server, { query: 'nim', eligibleFrom: { country: 'UY' } });
    await pass(server, 60, employer);
    const fields = { workplace: 'remote', description: 'Write Nim.', hiresFrom: ['US'] };
    const closed = [];
    for (const title of ['Nim Lead', 'Nim Secret']) closed.push(await employer.postJob({ ...fields, title }));
    await employer.postJob({ ...fields, title: 'Nim Intern', hiresFrom: ['UY'] });
    await pass(server, DAY + 60, employer);
    expect((await server.mailbox.next(email, /1 new job/)).text).toContain('Nim Intern');

    for (const [index, { id, title }] of closed.entries())
      await employer.updateJob({
        ...fields,
        userId: employer.id,
        id,
        title,
        hiresFrom: ['US', 'UY'],
        isUnlisted: index === 1,
      });
    await server.skip(DAY + 60);
    expect((await server.mailbox.next(email, /1 new job/)).text).toContain('Nim Lead');
  });

  test('reach counts those whom the company can find, adds those who asked, and names the best change', async () => {
    const employer = await server.employer();
    const company = employer.user.company.id;
    async function person(country, timeZone, visibility = 'employers') {
      const seeker = await server.seeker();
      await seeker.updateOwnUser({ country, timeZone, visibility });
      return seeker;
    }
    // None of these zones changes its clocks. With Accra's day, Nairobi shares five hours and Bogotá three.
    const found = await person('KE', 'Africa/Nairobi');
    await person('KE', 'Africa/Nairobi', 'private');
    await (await person('KE', 'Africa/Nairobi')).updateOwnUser({ hiddenFrom: ['Tidewater Labs'] });
    for (let count = 0; count < 2; count++) await person('CO', 'America/Bogota');
    await person('NG', 'Africa/Lagos');
    const eligibleFrom = { country: 'KE', timeZone: 'Africa/Nairobi' };
    await subscribedAddress(server, { company, eligibleFrom }, found.email);
    await subscribedAddress(server, { company: 'Tidewater Labs', eligibleFrom });
    await subscribedAddress(server, { eligibleFrom });

    const hours = { timeZone: 'Africa/Accra', start: '09:00', end: '17:00', minOverlap: 4 };
    expect(await employer.measureReach({ hiresFrom: ['KE', 'CO'], hours })).toEqual({
      candidates: 1,
      subscribers: 1,
      best: { change: 'later', adds: 2 },
    });
    expect((await employer.measureReach({ hiresFrom: ['KE'], hours })).best).toEqual({
      change: 'country',
      country: 'NG',
      adds: 1,
    });
    expect(await employer.measureReach({ hiresFrom: 'anywhere' })).toEqual({
      candidates: 4,
      subscribers: 1,
      best: null,
    });
  });
});
