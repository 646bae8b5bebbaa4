import { Readable } from 'node:stream';
import type { Job } from '../../core/contract/schemas/jobs.js';
import type { Site } from '../../core/contract/schemas/sites.js';
import { addDays, dayIn } from '../../core/domain/calendar.js';
import { fullName } from '../../core/domain/text.js';
import { type Context, inTransaction } from '../context.js';
import { storeUpload } from '../modules/files/index.js';
import { ensureAccount, type SignUp } from '../modules/sign-in/index.js';
import { markup } from '../platform/html.js';
import { sendMailTask } from '../platform/mail/send-mail.js';
import { type Actor, actorFor } from './actor.js';
import { type DemoCandidate, LUCIA, OTHER_CANDIDATES } from './candidates.js';
import { type DemoCompany, type DemoJob, OTHER_COMPANIES, TIDEWATER } from './companies.js';
import { addPastSearch, addSearchUnderWay, addTeam, type DemoTeam, tellOn } from './hiring.js';
import { addDemoOperator, curateDemo } from './operator.js';
import { coverPng, logoPng, MARKS } from './pictures.js';
import { resumeLines } from './resume-lines.js';
import { resumePdf } from './resume-pdf.js';
import { SMALL_COMPANIES } from './small-companies.js';

/** What the example pages are filled in with. */
export interface Showcase {
  siteId: string;
  jobId: string;
  candidateId: string;
}

interface Posting {
  job: Job;
  employer: Actor;
  site?: Site;
  team?: DemoTeam;
}

async function join(tx: Context, email: string, signUp: SignUp): Promise<Actor> {
  return actorFor(tx, await ensureAccount(tx, email, signUp));
}

function describe({ role, duties, needs }: DemoJob, about: string): string {
  const items = (lines: string[]): ReturnType<typeof markup>[] =>
    lines.map((line) => markup`<li>${line}</li>`);
  return markup`<p>${role}</p><h3>What you will do</h3><ul>${items(duties)}</ul><h3>What you bring</h3><ul>${items(needs)}</ul><h3>About us</h3><p>${about}</p>`
    .markup;
}

async function addCompany(tx: Context, company: DemoCompany): Promise<Posting[]> {
  const { owner, profile, jobs } = company;
  const employer = await join(tx, owner.email, { ...owner, type: 'employer', companyName: profile.name });
  const keep = async (bytes: Buffer): Promise<string> =>
    (
      await storeUpload(tx, {
        ownerId: employer.userId,
        siteId: null,
        purpose: 'image',
        name: 'picture.png',
        content: Readable.from([bytes]),
      })
    ).id;
  const logoFileId = await keep(logoPng(profile.color, MARKS[company.mark]));
  await employer.call('updateCompany', {
    ...profile,
    logoFileId,
    coverFileId: await keep(coverPng(profile.color)),
  });
  const site =
    company === TIDEWATER
      ? (await employer.call('createSite', { name: 'Career site', origins: [tx.publicUrl] })).site
      : undefined;

  const team = site && (await addTeam(tx, employer));
  if (team) await addPastSearch(employer);

  const postings: Posting[] = [];
  for (const entry of jobs) {
    const { job } = await employer.call(
      'createJob',
      { ...entry, userId: employer.userId, description: describe(entry, profile.description) },
      entry,
    );
    postings.push({ job, employer, site, team });
    for (let daysAgo = 0; site && daysAgo < entry.daysAgo; daysAgo++) {
      for (let view = 0; view <= (daysAgo * 7) % 5; view++)
        await employer.call('countSiteJobView', { id: job.id, key: site.key }, { daysAgo });
    }
  }
  return postings;
}

async function addCandidate(
  tx: Context,
  candidate: DemoCandidate,
  find: (title: string) => Posting,
): Promise<Actor> {
  const { email, profile, applications } = candidate;
  const seeker = await join(tx, email, profile);
  const { summary, country, timeZone } = profile;
  const upload = async (siteId: string | null): Promise<string> => {
    const content = Readable.from([resumePdf(fullName(profile), resumeLines(candidate))]);
    return (
      await storeUpload(tx, { ownerId: seeker.userId, siteId, name: `${fullName(profile)}.pdf`, content })
    ).id;
  };
  await seeker.call('updateOwnUser', { ...profile, resumeFileId: await upload(null) });

  for (const { title, daysAgo, status, utmSource } of applications) {
    const { job, employer, site } = find(title);
    const sent = {
      jobId: job.id,
      resumeFileId: await upload(site?.id ?? null),
      answers: { 'on-call': true, proud: summary },
      country,
      timeZone,
      utmSource,
    };
    const { application } = await seeker.call('createApplication', sent, { daysAgo, siteId: site?.id });
    if (status)
      await employer.call(
        status === 'rejected' ? 'rejectApplicant' : 'shortlistApplicant',
        { id: application.id },
        { daysAgo: daysAgo - 2 },
      );
    if (status) await tellOn(tx, application.id, daysAgo - 2);
  }
  return seeker;
}

async function addConversation(employer: Actor, seeker: Actor): Promise<void> {
  const { chat } = await employer.call('createChat', { userId: seeker.userId }, { daysAgo: 2 });
  const say = (actor: Actor, daysAgo: number, text: string): Promise<unknown> =>
    actor.call('sendMessage', { chatId: chat.id, text }, { daysAgo });
  await say(
    employer,
    2,
    'Hello Lucia, we liked your work on live routing. Do you have half an hour this week?',
  );
  await say(seeker, 1, 'Thank you! Thursday or Friday after 14:00 Lisbon time would suit me.');
}

/** The seeker has an interview to book and an offer to answer, each with its mail. */
async function addSeekersNews(
  team: DemoTeam,
  applicationId: string,
  { job, employer }: Posting,
): Promise<void> {
  await team.manager.call('createInterview', {
    applicationId,
    interviewerIds: [team.interviewer.userId],
    minutes: 60,
    link: 'https://meet.example.com/tidewater',
    message: 'Nothing to prepare. We will sketch a system together.',
  });
  const [applicant] = (await employer.call('listApplicants', { jobId: job.id })).applicants;
  const inDays = (days: number): string => addDays(dayIn(Date.now(), 'UTC'), days);
  await employer.call('createOffer', {
    applicationId: applicant?.id ?? '',
    message:
      'Hello {firstName},\n\nWe would like you to join {company} as {job}. The role comes with 28 days of leave and a budget for your home office.',
    salary: { min: 92_000, max: 92_000, currency: 'USD', period: 'year' },
    startsOn: inDays(45),
    expiresOn: inDays(30),
  });
}

async function fill(tx: Context): Promise<Showcase> {
  const postings: Posting[] = [];
  for (const company of [TIDEWATER, ...SMALL_COMPANIES, ...OTHER_COMPANIES])
    postings.push(...(await addCompany(tx, company)));
  const find = (title: string): Posting => {
    const posting = postings.find(({ job }) => job.title === title);
    if (!posting) throw new Error(`The demo has no job called ${title}.`);
    return posting;
  };

  for (const candidate of OTHER_CANDIDATES) await addCandidate(tx, candidate, find);
  const lucia = await addCandidate(tx, LUCIA, find);
  const { job, employer, site } = find('Frontend Engineer, Maps');
  await employer.call(
    'createInvite',
    { jobId: job.id, candidateId: lucia.userId, message: 'Your bus map is the kind of work that we need.' },
    { daysAgo: 1 },
  );
  await addConversation(employer, lucia);
  await addDemoOperator(
    tx,
    lucia,
    postings.slice(-2).map((posting) => posting.job.id),
  );
  await curateDemo(tx, find('Platform Engineer').job.id);
  const { job: backend, team } = find('Senior Backend Engineer');
  if (!team) throw new Error('The demo has no team.');
  const applicationId = await addSearchUnderWay(tx, employer, team, backend.id);

  // The mail page should hold only what the visitor can act on.
  await tx.db.deleteFrom('outbox').where('kind', '=', sendMailTask.kind).execute();
  await addSeekersNews(team, applicationId, find('Full-Stack Engineer'));
  return { siteId: site?.id ?? '', jobId: job.id, candidateId: lucia.userId };
}

/** Fills an empty installation, once. */
export function seedDemo(context: Context): Promise<Showcase> {
  return inTransaction(context, async (tx) => {
    const seeded = await tx.db
      .selectFrom('installation')
      .select('value')
      .where('name', '=', 'demo')
      .executeTakeFirst();
    if (seeded) return JSON.parse(seeded.value) as Showcase;
    const showcase = await fill(tx);
    await tx.db
      .insertInto('installation')
      .values({ name: 'demo', value: JSON.stringify(showcase) })
      .execute();
    return showcase;
  });
}
