import type { ReactElement, ReactNode } from 'react';
import type { JobSummary } from '../../core/contract/schemas/jobs.js';
import type { PageOfKind } from '../../core/contract/schemas/public-pages.js';
import type { Whereabouts } from '../../core/domain/eligibility.js';
import { publicCompanyPath } from '../../core/domain/paths.js';
import { formatAge } from '../../core/messages/job-format.js';
import { ProcessView } from '../extras/process-view.js';
import { JobDetail, type JobDetailProps } from '../jobs/job-detail.js';
import { Avatar } from '../primitives/avatar.js';
import { buttonClass } from '../primitives/button-class.js';
import { css, cx } from '../styles/css.js';
import { card, row, stack } from '../styles/layout.js';
import { caption } from '../styles/text.js';
import { hairline, space } from '../styles/tokens.js';
import { CompanyFacts, MeetCompany, storyClass } from './company-parts.js';
import { HoursChart } from './hours-chart.js';
import { JobLinks } from './job-links.js';
import { PageLink } from './page-link.js';
import { sectionTitle, withAside } from './section-styles.js';
import { usePublicLanguage } from './visit.js';

const foot = css({ paddingTop: space(4), borderTop: hairline });
const underEligibility = css({ marginTop: space(-4.5) });
const clamped = css({
  display: '-webkit-box',
  '-webkit-box-orient': 'vertical',
  '-webkit-line-clamp': '6',
  overflow: 'hidden',
});
const readable = css({ '& [part=description]': { maxWidth: '50em' } });
const below = css({ marginTop: space(8) });
const identity = css({ display: 'flex', alignItems: 'center', gap: space(3), '& h2': { minWidth: 0 } });

export const backLinkClass: string = css({ justifySelf: 'start', margin: space(-2, 0, 0, -2) });

export interface JobScreenProps extends Pick<JobDetailProps, 'headingRef' | 'actions'> {
  page: PageOfKind<'job'>;
  person?: Whereabouts;
  /** The link to the list. */
  back: ReactNode;
  placeLine: ReactNode;
  /** Those that the person can take, once they are known. */
  similar?: JobSummary[];
  /** Beside the day of posting. */
  report?: ReactNode;
  /** What stands between the facts and the description. */
  children?: ReactNode;
}

export function JobScreen({
  page,
  person = {},
  back,
  placeLine,
  similar,
  report,
  children,
  ...detail
}: JobScreenProps): ReactElement {
  const { locale, words } = usePublicLanguage();
  const { job, company, video } = page;
  const others = similar ?? page.similar;
  const hasAside = Boolean(company ?? job.hours ?? job.process);
  return (
    <div className={stack(2)}>
      {back}
      <div className={withAside}>
        <div className={cx(card, stack(5), readable)}>
          <JobDetail job={job} person={person} {...detail}>
            {(job.hiresFrom ?? job.hours) && <div className={underEligibility}>{placeLine}</div>}
            {children}
          </JobDetail>
          {company && video && <MeetCompany company={company} video={video} />}
          <div className={cx(row(2, 'space-between'), foot)}>
            <time className={caption} dateTime={job.postedAt}>
              {words.posted(formatAge(job.postedAt, locale))}
            </time>
            {report}{' '}
          </div>{' '}
        </div>
        {hasAside && (
          <div className={stack(4)}>
            {company && (
              <section className={cx(card, stack(3))}>
                <div className={identity}>
                  <Avatar name={company.name} url={company.logoUrl} size={44} isSquare />
                  <h2 dir="auto">{company.name}</h2>
                </div>
                <CompanyFacts company={company} />
                {company.description && (
                  <p className={cx(storyClass, clamped)} dir="auto">
                    {company.description}
                  </p>
                )}
                <PageLink href={publicCompanyPath(company.id)} className={buttonClass({})}>
                  {words.about(company.name)}
                </PageLink>
              </section>
            )}
            {job.hours && (
              <div className={card}>
                <HoursChart hours={job.hours} person={person} />
              </div>
            )}
            {job.process && (
              <div className={card}>
                <ProcessView process={job.process} heading="h2" />
              </div>
            )}
          </div>
        )}
      </div>
      {others.length > 0 && (
        <section className={cx(stack(4), below)}>
          <h2 className={sectionTitle}>{similar && person.country ? words.similarForYou : words.similar}</h2>
          <JobLinks jobs={others} person={person} />
        </section>
      )}
    </div>
  );
}
