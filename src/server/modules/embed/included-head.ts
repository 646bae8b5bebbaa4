import type { Reply } from '../../../core/contract/route.js';
import { logoOf } from '../../../core/domain/job-company.js';
import { jobPageTitle } from '../../../core/domain/job-links.js';
import { formatBrief } from '../../../core/messages/job-format.js';
import type { Language } from '../../../core/messages/language.js';
import { addressOf, type BoardView, IN_HEAD, LIST_META, nonceAttribute } from '../../drawing/index.js';
import { Html, markup } from '../../platform/html.js';

const CAMPAIGN_PARAMETER = /^(utm_\w+|(g|fb|ms)cl(k?)id)(=|$)/;

const OF_JOB = markup`${IN_HEAD}="job"`;

interface ListPage {
  title: string;
  url: string;
}

/** Each page of the whole list is one address. A search or a campaign's link is no page of its own. */
export function listAddress(page: URL, { after, ...narrowed }: BoardView): string {
  const url = new URL(page.origin);
  url.pathname = page.pathname;
  url.search = page.search
    .slice(1)
    .split('&')
    .filter((pair) => !CAMPAIGN_PARAMETER.test(pair))
    .join('&');
  return addressOf(Object.values(narrowed).some(Boolean) ? {} : { after }, url.href);
}

function titleTag(title: string): Html {
  return markup`<title>${title}</title>`;
}

function canonicalTag(url: string): Html {
  return markup`<link rel="canonical" href="${url}" ${IN_HEAD}>`;
}

export function listHead({ title, url }: ListPage): Html {
  return markup`${titleTag(title)}${canonicalTag(url)}`;
}

function openJobTags({ job, url, jsonLd }: Reply<'getBoardJob'>, language: Language, nonce?: string): Html {
  const description = formatBrief(job, language);
  const preview = Object.entries({ title: jobPageTitle(job), description, url, image: logoOf(job) }).map(
    ([name, value]) => value && markup`<meta property="og:${name}" content="${value}" ${OF_JOB}>`,
  );
  const posting =
    jsonLd &&
    markup`<script type="application/ld+json"${nonceAttribute(nonce)} ${OF_JOB}>${new Html(jsonLd)}</script>`;
  return markup`${canonicalTag(url)}<meta name="description" content="${description}" ${OF_JOB}>${preview}${posting}`;
}

/** `shown` is null for a job that the site doesn't have. */
export function jobHead(
  shown: Reply<'getBoardJob'> | null,
  list: ListPage,
  language: Language,
  nonce?: string,
): Html {
  const title = titleTag(shown ? jobPageTitle(shown.job) : list.title);
  const tags =
    shown?.job.isOpen && !shown.job.isUnlisted
      ? openJobTags(shown, language, nonce)
      : markup`<meta name="robots" content="noindex" ${OF_JOB}>`;
  return markup`${title}${tags}<meta name="${LIST_META}" content="${list.title}" data-url="${list.url}" ${OF_JOB}>`;
}
