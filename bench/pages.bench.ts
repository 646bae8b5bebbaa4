import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium, openSignedIn } from '../tests/support/browser.js';
import { siteScriptTag } from '../tests/support/embed.js';
import { addJobs } from '../tests/support/many-jobs.js';
import { useServer } from '../tests/support/server.js';
import { median, report, rounded } from './support/figures.js';
import { jobGenerator } from './support/generated-jobs.js';
import { buildReactBoard } from './support/react-board.js';
import { slowVisit } from './support/slow-visit.js';

const VISITS = Number(process.env.BENCH_VISITS ?? 9);
const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 1000 };
const TYPES = { html: 'text/html; charset=utf-8', css: 'text/css', js: 'text/javascript' };

const [TITLE, SCRIPT, BOARD, STYLE] = [
  /<title>.*<\/title>/,
  /<script async.*<\/script>/,
  /<farhire-job-board.*<\/farhire-job-board>/,
  /<style>([^]*?)<\/style>/,
];
const EXAMPLE = readFileSync('examples/career-site/index.html', 'utf8').replace(/<farhire-login.*login>/, '');

const server = useServer({ LOG_LEVEL: 'warn' });

async function openBrowser() {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  return browser;
}

/** On our own host, so that the iframe shares the page's process and is slowed with it. */
async function startPartner(files) {
  const partner = createServer(async ({ url, headers: { host } }, response) => {
    const headers = { 'Content-Type': TYPES[url.split('.').at(-1)] ?? TYPES.html, 'Content-Encoding': 'br' };
    const file = typeof files[url] === 'function' ? await files[url](`http://${host}${url}`) : files[url];
    response.writeHead(200, headers).end(file ?? brotliCompressSync('<link rel="icon" href="data:,">'));
  });
  await new Promise((resolve) => partner.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void partner.close());
  return `http://127.0.0.1:${partner.address().port}`;
}

/** What the board draws, with its styles, as markup that needs no script. */
async function drawnList(browser, url) {
  const page = await browser.newPage({ locale: 'en-US', timezoneId: 'America/Sao_Paulo' });
  await page.goto(url);
  await page.locator('[part=job]').first().waitFor();
  const markup = await page.locator('farhire-job-board').evaluate(({ shadowRoot }) => {
    const rules = [...shadowRoot.adoptedStyleSheets[0].cssRules].map(({ cssText }) => cssText);
    return `<style>${rules.join('')}</style>${shadowRoot.innerHTML}`;
  });
  await page.close();
  return markup;
}

/** Visits each address in turn, and compares it with the first. */
async function compareWays(browser, ways) {
  const [base] = Object.keys(ways);
  const visits = Object.fromEntries(Object.keys(ways).map((way) => [way, []]));
  for (let round = 0; round < VISITS; round++)
    for (const [way, url] of Object.entries(ways)) visits[way].push(await slowVisit(browser, url, PHONE));

  const titleAt = (way) => median(visits[way].map((visit) => visit.titleAt));
  const rows = {};
  for (const [way, url] of Object.entries(ways)) {
    const shifts = [...visits[way], await slowVisit(browser, url, DESKTOP)].map(({ shift }) => shift);
    rows[way] = {
      'first title, ms': Math.round(titleAt(way)),
      [`÷ ${base}`]: rounded(titleAt(way) / titleAt(base)),
      'worst layout shift': rounded(Math.max(...shifts), 3),
    };
  }
  return rows;
}

test('navigation to the first job title', async () => {
  const react = await buildReactBoard();
  const [browser, employer] = [await openBrowser(), await server.employer()];
  await addJobs(server, employer, Array.from({ length: 200 }, jobGenerator()));
  const origin = await startPartner(react.files);
  const { key } = await employer.addSite({ origins: [origin] });
  const publish = (path, text) => ((react.files[path] = brotliCompressSync(text)), origin + path);

  publish('/site.css', STYLE.exec(EXAMPLE)[1]);
  publish(
    '/frame.html',
    `<!doctype html><html lang="en">${react.imports.map((file) => `<link rel="modulepreload" href="/${file}">`).join('')}
    <script type="module">import { start } from '/board.js'; start(${JSON.stringify({ origin: server.url, key })})</script>
    <body style="margin:0;font:17px system-ui"><farhire-job-board></farhire-job-board>`,
  );
  const withBoard = (page) =>
    page.replace('https://jobs.example.com', server.url).replace('pk_YOUR_KEY', key);
  const withMarkup = (page, markup) => page.replace(SCRIPT, '').replace(BOARD, () => markup);
  const list = await drawnList(browser, publish('/board.html', withBoard(EXAMPLE)));

  const withSiteScript = (page) => page.replace(SCRIPT, siteScriptTag(server, key));
  // As a partner's server does it: asked for and compressed at each request.
  const including = (page) => async (url) => {
    const { head, body } = await server.visitor().getDrawnBoard({ key, url, theme: 'auto' });
    const text = withBoard(page)
      .replace(TITLE, () => head)
      .replace(BOARD, () => body);
    return brotliCompressSync(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } });
  };

  const pages = {
    'styles inline': EXAMPLE,
    'one stylesheet': EXAMPLE.replace(STYLE, '<link rel="stylesheet" href="/site.css">'),
  };
  for (const [name, page] of Object.entries(pages)) {
    if (!name.includes(process.env.BENCH_PAGE ?? '')) continue;
    react.files['/included.html'] = including(page);
    const ways = {
      'plain HTML': publish('/list.html', withMarkup(page, list)),
      included: `${origin}/included.html`,
      "site's script": publish('/script.html', withSiteScript(page)),
      'plain tag': publish('/board.html', withBoard(page)),
      iframe: publish(
        '/iframe.html',
        withMarkup(page, '<iframe src="/frame.html" style="border:0;width:100%;height:900px"></iframe>'),
      ),
    };
    report(`The first job title on a partner's page: ${name}`, await compareWays(browser, ways));
  }

  const script = await (await fetch(`${server.url}/embed/sites/${key}.js`)).text();
  report("The site's script", { '20 jobs': { 'bytes gzip': gzipSync(script).length } });
});

test("the home page's first job title", async () => {
  const [browser, employer] = [await openBrowser(), await server.employer()];
  await addJobs(server, employer, Array.from({ length: 200 }, jobGenerator()));
  const drawn = await (await fetch(server.url)).text();
  const markup = drawn.replace(
    /<script[^]*?<\/script>|<link rel="(modulepreload|stylesheet|icon)"[^>]*>/g,
    '',
  );
  const ways = {
    'static file': `${await startPartner({ '/home.html': brotliCompressSync(markup) })}/home.html`,
    'home page': `${server.url}/`,
  };
  report("The first job title on the marketplace's home page", await compareWays(browser, ways));
});

test("the dashboard's JavaScript up to the first signed-in screen", async () => {
  const browser = await openBrowser();
  const rows = {};
  for (const [role, path] of [
    ['employer', '/employer'],
    ['seeker', '/jobseeker/jobs'],
  ]) {
    const page = await browser.newPage();
    const scripts = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
    await openSignedIn(page, server, await server[role](), path);
    await page.getByRole('heading', { level: 1 }).waitFor();
    await page.waitForLoadState('networkidle');
    expect(await page.getByRole('heading', { level: 1 }).textContent()).not.toMatch(/not found|sign in/i);
    const bytes = (await Promise.all(scripts)).reduce(
      (sum, code) => sum + gzipSync(code, { level: 9 }).length,
      0,
    );
    rows[new URL(page.url()).pathname] = { files: scripts.length, 'kB gzip': rounded(bytes / 1000, 1) };
  }
  report("The dashboard's JavaScript", rows);
});
