import type { Job } from '../../../core/contract/schemas/jobs.js';
import type { Video } from '../../../core/contract/schemas/videos.js';
import { logoOf } from '../../../core/domain/job-company.js';
import { jobPostingJsonLd } from '../../../core/domain/job-posting.js';
import { jobFacts } from '../../../core/messages/job-facts.js';
import { formatBrief, formatDay, formatOutline } from '../../../core/messages/job-format.js';
import { ENGLISH } from '../../../core/messages/language.js';
import type { Context } from '../../context.js';
import { Html, markup } from '../../platform/html.js';
import { jobAddress, plainTextOf } from '../jobs/index.js';
import { linkTags, type Page } from './send-page.js';

const MAX_PREVIEW_LENGTH = 200;

const noIndex = markup`<meta name="robots" content="noindex">`;
const otherJobs = markup`<a href="/">See the open jobs</a>`;

function previewOf(job: Job): string {
  const lead = job.isOpen ? formatBrief(job, ENGLISH) : 'This job is closed';
  const characters = Array.from(`${lead}. ${plainTextOf(job.description)}`.replace(/\s+/g, ' ').trim());
  const cut = characters.slice(0, MAX_PREVIEW_LENGTH).join('');
  return characters.length > MAX_PREVIEW_LENGTH ? `${cut.replace(/ \S{0,20}$/, '')}…` : cut;
}

function applyLink({ applyUrl }: Job, campaign?: string): Html {
  const query = campaign ? `?apply&${campaign}` : '?apply';
  return applyUrl
    ? markup`<a class="button" href="${applyUrl}" rel="nofollow ugc noopener">Apply on the company’s site</a>`
    : markup`<a class="button" href="${query}" rel="nofollow">Apply</a>`;
}

function videoOf({ kind, url }: Video): Html {
  return kind === 'file'
    ? markup`<video src="${url}" aria-label="The company’s video" preload="none" controls></video>`
    : markup`<p><a href="${url}" rel="nofollow ugc noopener">Watch the company’s video</a></p>`;
}

function contentOf(job: Job, campaign?: string): Html {
  const facts = [...jobFacts(job, ENGLISH), ['Posted', formatDay(job.postedAt, ENGLISH.locale)]].map(
    ([label, value, note]) =>
      value && markup`<div><dt>${label}</dt><dd>${value}</dd>${note && markup`<dd>${note}</dd>`}</div>`,
  );
  // The description was sanitised when it was written, so each of its links starts this way.
  const description = new Html(job.description.replaceAll('<a href=', '<a rel="nofollow ugc" href='));
  return markup`<div class="top">
<div><h1 dir="auto">${job.title}</h1><p class="muted">${formatOutline(job, ENGLISH)}</p></div>
${job.isOpen && applyLink(job, campaign)}
</div>
${!job.isOpen && markup`<p class="notice">This job is closed and takes no more applications. ${otherJobs}</p>`}
${job.isOpen && !job.applyUrl && markup`<noscript><p class="notice">The application form needs JavaScript. It needs no account.</p></noscript>`}
<dl>${facts}</dl>
<div class="prose" dir="auto">${description}</div>
${job.skills.length > 0 && markup`<p class="muted">Skills: ${job.skills.join(', ')}</p>`}`;
}

/** `campaign` holds the address's `utm_` parameters, which the link to the form hands on. */
export async function jobPage(
  context: Context,
  job: Job,
  video: Video | null,
  campaign?: string,
): Promise<Page> {
  const url = await jobAddress(context, job);
  const title = `${job.title} at ${job.companyName}`;
  const description = previewOf(job);
  const posting = jobPostingJsonLd(job, url);
  const forCrawlers =
    job.isOpen && !job.isUnlisted
      ? posting && markup`<script type="application/ld+json">${new Html(posting)}</script>`
      : noIndex;
  return {
    title,
    description,
    head: markup`${linkTags(context, url, title, description, logoOf(job))}${forCrawlers}`,
    content: markup`${contentOf(job, campaign)}${video && videoOf(video)}`,
  };
}

export const UNKNOWN_JOB_PAGE: Page = {
  title: 'Job not found',
  head: noIndex,
  content: markup`<h1>There is no such job</h1><p>The link may be cut short, or the job was taken down. ${otherJobs}</p>`,
};
