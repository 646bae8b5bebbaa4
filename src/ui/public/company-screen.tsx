import { Briefcase } from 'lucide';
import type { ReactElement } from 'react';
import type { JobSummary } from '../../core/contract/schemas/jobs.js';
import type { PageOfKind, PublicView } from '../../core/contract/schemas/public-pages.js';
import { accentShades } from '../../core/domain/accent.js';
import type { Whereabouts } from '../../core/domain/eligibility.js';
import { searchKey } from '../../core/domain/fold-text.js';
import { ProcessView } from '../extras/process-view.js';
import { Avatar } from '../primitives/avatar.js';
import { buttonClass } from '../primitives/button-class.js';
import { EmptyState } from '../primitives/empty-state.js';
import { css, cx } from '../styles/css.js';
import { card, panel, row, stack } from '../styles/layout.js';
import { muted } from '../styles/text.js';
import { color, tint } from '../styles/tokens.js';
import { NextPageLink } from './browsing.js';
import { CompanyFacts, MeetCompany, storyClass } from './company-parts.js';
import { JobLinks } from './job-links.js';
import { PageLink } from './page-link.js';
import { clippedPanel } from './page-styles.js';
import { contentClass, sectionTitle, withAside } from './section-styles.js';
import { usePublicLanguage } from './visit.js';

/** It takes the two colours of `accentProperties` from an element around it. */
const ownAccent = css({
  '--f-accent': 'var(--own-light)',
  '--f-on-accent': '#fff',
  '@supports (color:light-dark(red,red))': {
    '--f-accent': 'light-dark(var(--own-light),var(--own-dark))',
    '--f-on-accent': 'light-dark(#fff,#111418)',
  },
});

const cover = css({
  display: 'block',
  width: '100%',
  height: 'clamp(120px,22vw,260px)',
  objectFit: 'cover',
  background: `repeating-radial-gradient(circle at 85% 140%,transparent 0 46px,#fff3 47px,transparent 48px),linear-gradient(110deg,${tint(color.accent, 75)},${tint(color.accent, 25)})`,
  'div&': { height: 'clamp(80px,12vw,140px)' },
});

const masthead = css({
  padding: '0 clamp(16px,3vw,28px) clamp(16px,3vw,24px)',
  '&>:first-child': { position: 'relative', marginTop: '-42px', boxShadow: `0 0 0 4px ${color.surface}` },
  '& h1': { fontSize: 'clamp(26px,4vw,36px)', fontWeight: 700, lineHeight: 1.15, letterSpacing: '-.025em' },
});

const figure = css({
  color: color.accent,
  fontSize: '2.6em',
  fontWeight: 700,
  lineHeight: 1,
  letterSpacing: '-.03em',
});

export function accentProperties({ page }: PublicView): Record<string, string> {
  if (page.kind !== 'company' || !page.company.color) return {};
  const { light, dark } = accentShades(page.company.color);
  return { '--own-light': light, '--own-dark': dark };
}

/** The largest team first, and jobs without one last. */
function teamsOf(jobs: JobSummary[]): JobSummary[][] {
  const teams = new Map<string, JobSummary[]>();
  for (const job of jobs) {
    const key = searchKey(job.department ?? '');
    teams.set(key, [...(teams.get(key) ?? []), job]);
  }
  const weightOf = (team: JobSummary[]): number => (team[0]?.department ? team.length : 0);
  return [...teams.values()].sort((one, other) => weightOf(other) - weightOf(one));
}

export function CompanyScreen({
  page,
  person,
}: {
  page: PageOfKind<'company'>;
  person?: Whereabouts;
}): ReactElement {
  const { locale, t, words } = usePublicLanguage();
  const { company, video, process, replyRate, jobs, count, generalPath } = page;
  const teams = teamsOf(jobs);
  const hasTeams = jobs.some(({ department }) => department);
  return (
    <div className={cx(contentClass, stack(5), company.color && ownAccent)}>
      <div className={clippedPanel}>
        {company.coverUrl ? (
          <img className={cover} src={company.coverUrl} alt="" />
        ) : (
          <div className={cover} />
        )}
        <div className={cx(stack(3), masthead)}>
          <Avatar name={company.name} url={company.logoUrl} size={84} isSquare />
          <div className={row(4, 'space-between')}>
            <div className={stack(1.5)}>
              <h1 dir="auto">{company.name}</h1>
              <CompanyFacts company={company} />
            </div>
            {count > 0 && (
              <a href="#jobs" className={buttonClass({ variant: 'apply' })}>
                {words.seeJobs}
              </a>
            )}
          </div>
        </div>
      </div>
      <div className={withAside}>
        <div className={stack(5)}>
          {company.description && (
            <section className={cx(card, stack(3))}>
              <h2>{words.about(company.name)}</h2>
              <p className={storyClass} dir="auto">
                {company.description}
              </p>
            </section>
          )}
          {video && (
            <div className={card}>
              <MeetCompany company={company} video={video} />
            </div>
          )}
          <section id="jobs" className={stack(4)}>
            {count > 0 ? (
              <h2 className={sectionTitle}>
                {t.jobCount(count, count.toLocaleString(locale) + (count < 1000 ? '' : '+'))}
              </h2>
            ) : (
              <div className={panel}>
                <EmptyState icon={Briefcase} title={t.noJobs}>
                  {t.noJobsHint}
                </EmptyState>
              </div>
            )}
            {teams.map((team) => (
              <div key={team[0]?.id} className={stack(2)}>
                {hasTeams && (
                  <h3 className={muted} dir="auto">
                    {team[0]?.department ?? t.otherJobs}
                  </h3>
                )}
                <JobLinks jobs={team} person={person} isOfOneCompany />
              </div>
            ))}
            <NextPageLink path={page.nextPath} />
            {generalPath && (
              <p>
                <PageLink href={generalPath} className={buttonClass({})}>
                  {t.generalApplication}
                </PageLink>
              </p>
            )}
          </section>
        </div>
        <div className={stack(4)}>
          <section className={cx(card, stack(2))}>
            <h2>{words.replyRecord}</h2>
            {replyRate !== null && (
              <p className={figure}>{(replyRate / 100).toLocaleString(locale, { style: 'percent' })}</p>
            )}
            <p className={muted}>{replyRate === null ? words.noRecord : words.answeredInTime}</p>
          </section>
          {process && (
            <div className={card}>
              <ProcessView process={process} heading="h2" />
            </div>
          )}
        </div>
      </div>
    </div>
  );
}
