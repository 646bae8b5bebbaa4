import { MAX_PAGE_SIZE } from '../../../core/contract/limits.js';
import type { Job } from '../../../core/contract/schemas/jobs.js';
import type { Narrowing } from '../../../core/contract/schemas/public-pages.js';
import { othersThan, SIMILAR_JOBS } from '../../../core/domain/browsing.js';
import { logoOf, showsOwnCompany } from '../../../core/domain/job-company.js';
import { publicJobPath } from '../../../core/domain/job-links.js';
import { jobPostingJsonLd } from '../../../core/domain/job-posting.js';
import { publicCompanyPath } from '../../../core/domain/paths.js';
import { nextPagePath } from '../../../core/domain/public-paths.js';
import { formatBrief } from '../../../core/messages/job-format.js';
import type { Context } from '../../context.js';
import { notFound } from '../../refusal.js';
import { readCompany } from '../companies/index.js';
import {
  findListedGeneralJob,
  jobAddress,
  plainTextOf,
  processOf,
  readJob,
  readShownJob,
  readStageTemplate,
} from '../jobs/index.js';
import { readShownVideo } from '../videos/index.js';
import { searchByAddress } from './browsing-pages.js';
import { type FoundPage, previewOf, type Setting } from './setting.js';

const MAX_LIKENESS_SKILLS = 10;

/** A job's skills say most about it, then its department, and last the noun that ends its title. */
function likenessOf({ skills, department, title }: Job): Narrowing {
  if (skills.length > 0) return { skills: skills.slice(0, MAX_LIKENESS_SKILLS) };
  if (department) return { department: [department] };
  return {
    query: title
      .split(/[,(|]| [-–—] /)[0]
      ?.match(/\p{L}{3,40}/gu)
      ?.at(-1),
  };
}

export async function jobPage(context: Context, setting: Setting, id: string): Promise<FoundPage> {
  const job = await readShownJob(context, id);
  const [canonical, likeness] = [await jobAddress(context, job), likenessOf(job)];
  const company = showsOwnCompany(job) ? await readCompany(context, job.company.id) : null;
  const { jobs } = await searchByAddress(context, [
    { ...likeness, limit: SIMILAR_JOBS + 1 },
    { limit: SIMILAR_JOBS + 1 },
  ]);
  const isIndexed = job.isOpen && !job.isUnlisted;
  const lead = job.isOpen ? `${formatBrief(job, setting)}.` : setting.t.jobClosed;
  return {
    ...{ canonical, isIndexed },
    title: setting.words.jobAt(job.title, job.companyName),
    description: previewOf(`${lead} ${plainTextOf(job.description)}`),
    imageUrl: logoOf(job),
    jsonLd: isIndexed ? jobPostingJsonLd(job, canonical) : null,
    page: {
      ...{ kind: 'job', job, company, likeness },
      video: company && (await readShownVideo(context, company.id)),
      similar: othersThan(job, jobs),
    },
  };
}

export async function companyPage(
  context: Context,
  { words }: Setting,
  id: string,
  url: URL,
): Promise<FoundPage> {
  const company = await readCompany(context, id);
  const standing = await context.db
    .selectFrom('companies')
    .leftJoin('replyRates', 'companyId', 'id')
    .select(['jobsHold', 'percent'])
    .where('id', '=', id)
    .executeTakeFirst();
  // An operator has hidden what this company wrote, or has not yet seen it.
  if (standing?.jobsHold) throw notFound('company');

  const [canonical, lastKey] = [publicCompanyPath(id), url.searchParams.get('after') || undefined];
  const listing = { listedCompanyId: id, filter: { company: [company.name] } };
  const found = await searchByAddress(
    context,
    [{ limit: MAX_PAGE_SIZE, lastKey }, { limit: MAX_PAGE_SIZE }],
    listing,
  );
  const general = await findListedGeneralJob(context, id);
  const newest = found.jobs[0] && (await readJob(context, found.jobs[0].id));
  const title = words.careersAt(company.name);
  return {
    ...{ title, canonical },
    description: previewOf(company.description ?? `${title}. ${words.introduction}`),
    isIndexed: !lastKey && found.count > 0,
    imageUrl: company.coverUrl ?? company.logoUrl,
    page: {
      ...{ kind: 'company', company, jobs: found.jobs, count: found.count },
      video: await readShownVideo(context, id),
      process: processOf(await readStageTemplate(context, id), null) ?? newest?.process ?? null,
      replyRate: standing?.percent ?? null,
      generalPath: general && publicJobPath(general),
      nextPath: found.lastKey && nextPagePath(canonical, found.lastKey),
    },
  };
}
