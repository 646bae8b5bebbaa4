import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { stageBoardPath } from '../src/core/domain/paths.js';
import { launchChromium, openSignedIn } from '../tests/support/browser.js';
import { upload } from '../tests/support/files.js';
import { STAGES } from '../tests/support/hiring-team.js';
import { addApplicants } from '../tests/support/many-applicants.js';
import { elapsedMs, median, report, rounded } from './support/figures.js';
import { jobGenerator } from './support/generated-jobs.js';
import { served } from './support/served.js';

const [FEW, MANY] = [500, 5000];
const VISITS = Number(process.env.BENCH_VISITS ?? 9);
const KEYS = 9;

const SCREENS = {
  'The applicants screen': {
    pathOf: (job) => `/employer/job-posts/applicants/${job.id}`,
    first: (page) => page.getByRole('heading', { name: 'Applicant 0', exact: true }),
    key: 'j',
  },
  'The stage board': {
    pathOf: (job) => stageBoardPath(job.id),
    first: (page) => page.getByText(/^Applicant \d+$/).first(),
    key: 'Tab',
  },
};

async function jobWith(server, employer, count) {
  const job = await employer.postJob();
  const { stages } = await employer.setJobStages({ id: job.id, stages: STAGES });
  const resume = Buffer.from(jobGenerator(1000)().description.replace(/<\/?p>/g, '\n'));
  const send = async (seeker) => ({ resumeFileId: (await upload(seeker, resume, 'cv.txt')).id });
  const ids = await addApplicants(server, job, count, { send });
  await employer.moveApplicants({ ids: ids.slice(-count / 10), stageId: stages[0].id });
  return job;
}

/** From the press until the frame after it has been drawn. */
function keyMs(page, key) {
  return elapsedMs(async () => {
    await page.keyboard.press(key);
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => window.setTimeout(resolve))),
    );
  });
}

async function visit(page, url, { first, key }) {
  const replies = [];
  const note = (response) =>
    response.url().includes('/api/') && replies.push(response.body().catch(() => []));
  await page.goto('about:blank');
  page.on('response', note);
  const firstMs = await elapsedMs(() => page.goto(url).then(() => first(page).waitFor()));
  await page.waitForLoadState('networkidle');
  const [steps, letters] = [[], []];
  while (steps.length < KEYS) steps.push(await keyMs(page, key));
  page.off('response', note);
  const bytes = (await Promise.all(replies)).reduce((sum, body) => sum + body.length, 0);
  await page.getByRole('searchbox').focus();
  for (const letter of 'applicant') letters.push(await keyMs(page, letter));
  await page.waitForLoadState('networkidle');
  return {
    'first applicant, ms': firstMs,
    'a key, ms': median(steps),
    'a letter of a search, ms': median(letters),
    kB: bytes / 1000,
  };
}

test(`the screens of a job with ${FEW} and ${MANY} applicants`, async () => {
  const server = await served();
  const employer = await server.employer();
  const jobs = [await jobWith(server, employer, FEW), await jobWith(server, employer, MANY)];
  await setTimeout(3000);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await openSignedIn(page, server, employer, '/employer');

  for (const [name, screen] of Object.entries(SCREENS)) {
    const visits = [[], []];
    for (let round = 0; round < VISITS; round++)
      for (const [index, job] of jobs.entries())
        visits[index].push(await visit(page, server.url + screen.pathOf(job), screen));
    const rows = Object.keys(visits[0][0]).map((figure) => {
      const [few, many] = visits.map((all) => median(all.map((one) => one[figure])));
      return [figure, { [FEW]: Math.round(few), [MANY]: Math.round(many), ratio: rounded(many / few) }];
    });
    expect(rows).toHaveLength(4);
    report(`${name}: ${server.context.engine}`, Object.fromEntries(rows));
  }
});
