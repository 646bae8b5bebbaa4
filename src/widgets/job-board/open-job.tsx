import { useStore } from '@nanostores/react';
import { Search } from 'lucide';
import { type ReactElement, useCallback, useEffect } from 'react';
import { ApiError } from '../../core/api/api-error.js';
import { requestTarget } from '../../core/api/request-target.js';
import type { Reply } from '../../core/contract/route.js';
import { countJobView, countSiteJobView } from '../../core/contract/routes/insights.js';
import { getBoardJob } from '../../core/contract/routes/jobs.js';
import { isOfCompany, showsOwnCompany } from '../../core/domain/job-company.js';
import { publicJobPath } from '../../core/domain/job-links.js';
import { JobDetail } from '../../ui/jobs/job-detail.js';
import { useDetailMessages } from '../../ui/messages/use-detail-messages.js';
import { EmptyState } from '../../ui/primitives/empty-state.js';
import { LoadFailure, Skeleton } from '../../ui/primitives/load-states.js';
import { useRequest } from '../../ui/primitives/use-request.js';
import { row, stack } from '../../ui/styles/layout.js';
import { caption } from '../../ui/styles/text.js';
import { ApplyAction } from '../apply-button/apply-action.js';
import { type Client, emit } from '../client.js';
import type { JobBoardProperties } from '../element-types.js';
import { extra } from '../extra.js';
import { calmly, useFailureReport, useWidget } from '../use-widget.js';
import { describeInHead } from './page-head.js';
import { PlaceOffer } from './place-offer.js';
import { VideoLink } from './video-link.js';

const ProcessView = extra('ProcessView');

export async function readJob(
  { api, key }: Client,
  id: string,
  company: string | undefined,
  signal?: AbortSignal,
): Promise<Reply<'getBoardJob'>> {
  const reply = await api.call(getBoardJob, { id, key, markup: 'json-ld' }, { signal });
  const { job } = reply;
  // The server holds a site to its key's jobs. A link must not get round the `company` attribute either.
  if (!company || isOfCompany(job, company)) return reply;
  throw new ApiError(404, { code: 'not_found', message: 'There is no such job.' });
}

/** With no body and no header, it needs no preflight. */
function countView({ origin, key }: Client, id: string): void {
  const { url } = requestTarget(key ? countSiteJobView : countJobView, { id, key }, false);
  fetch(`${origin}/api${url}`, { method: 'POST', keepalive: true }).catch(() => null);
}

function focusInPlace(heading: HTMLElement | null): void {
  heading?.focus({ preventScroll: true });
}

interface OpenJobProps {
  id: string;
  board: JobBoardProperties;
  takesFocus: boolean;
}

export function OpenJob({ id, board: { company, urlSync }, takesFocus }: OpenJobProps): ReactElement {
  const { t } = useDetailMessages();
  const { client, host } = useWidget();
  const place = useStore(client.$place);
  const { data, error, reload } = useRequest(
    useCallback((signal: AbortSignal) => readJob(client, id, company, signal), [client, id, company]),
    client.first?.job,
  );
  const job = data?.job;
  useFailureReport(error, "the link's farhire-job");

  useEffect(() => {
    if (!job) return;
    countView(client, job.id);
    emit(host, 'farhire-job-view', { jobId: job.id });
  }, [client, host, job]);

  useEffect(() => (urlSync ? describeInHead(client.$site.get(), data) : undefined), [client, data, urlSync]);

  if (error?.code === 'not_found' || error?.fields.id)
    return <EmptyState icon={Search} title={t.jobMissing} />;
  if (error) return <LoadFailure message={calmly(error, t)} onRetry={reload} />;
  if (!job) return <Skeleton />;
  return (
    <div className={stack()}>
      <JobDetail
        job={job}
        person={place}
        heading="h2"
        headingRef={takesFocus ? focusInPlace : undefined}
        isOnOwnBoard={client.$site.get().listsOneCompany && showsOwnCompany(job)}
        actions={<ApplyAction job={job} />}
      >
        <PlaceOffer job={job} />
        <slot name="job-start" />
      </JobDetail>
      {job.process && <ProcessView process={job.process} />}
      <slot name="job-end" />
      <p className={row(3, 'space-between')}>
        <a
          className={caption}
          href={`${client.origin}${publicJobPath(job)}?report`}
          target="_blank"
          rel="nofollow"
        >
          {t.reportJob}
        </a>
        {showsOwnCompany(job) && <VideoLink job={job} />}
      </p>
    </div>
  );
}
