import { Download } from 'lucide';
import { type ReactElement, useCallback, useState } from 'react';
import { getHiringReport } from '../../../core/contract/routes/pipeline.js';
import type { HiringReport } from '../../../core/contract/schemas/pipeline.js';
import { csvFile } from '../../../core/domain/csv.js';
import { Button } from '../../../ui/primitives/button.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { SelectField } from '../../../ui/primitives/select-field.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { css, cx } from '../../../ui/styles/css.js';
import { columns, row } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { useLiveRefresh } from '../../app/realtime.js';
import { api } from '../../app/session.js';
import { saveTextAs } from '../../components/controls/save-as.js';
import { counted } from '../../components/hiring/hiring-words.js';
import { Section } from '../../components/layout/page.js';
import { BarTable } from './bar-table.js';

const PERIODS = [30, 90, 365].map((days) => ({ value: String(days), label: `Last ${days} days` }));

const figures = cx(
  columns(120),
  css({
    '& dd': { fontSize: '1.7em', fontWeight: 600, lineHeight: 1.2, fontVariantNumeric: 'tabular-nums' },
  }),
);
const jobChoice = css({ maxWidth: '220px' });

function csvOf({ applications, hires, medianDaysToHire, stages, sources, rejections }: HiringReport): string {
  return csvFile([
    ['Table', 'Name', 'People', 'There now', 'Hires', 'Median days'],
    ['Total', 'Applications', applications, null, hires, medianDaysToHire],
    ...stages.map(({ name, reached, present, medianDays }) => [
      'Stage',
      name,
      reached,
      present,
      null,
      medianDays,
    ]),
    ...sources.map((source) => ['Source', source.source, source.applications, null, source.hires, null]),
    ...rejections.map(({ reason, count }) => ['Rejection', reason, count, null, null, null]),
  ]);
}

export function HiringFigures(): ReactElement | null {
  const [days, setDays] = useState('90');
  const [jobId, setJobId] = useState('');
  const [report, setReport] = useState<HiringReport>();
  const { error, reload } = useRequest(
    useCallback(
      async (signal) =>
        setReport(await api.call(getHiringReport, { days, jobId: jobId || undefined }, { signal })),
      [days, jobId],
    ),
  );
  useLiveRefresh(['application.updated', 'application.deleted'], reload);
  if (!report) return null;
  const { applications, hires, medianDaysToHire, stages, sources, rejections, jobs } = report;

  return (
    <>
      <Section
        title="Hiring"
        description="Where the applications of this period stand today."
        actions={
          <div className={row()}>
            <SelectField
              label="Job to report on"
              hidesLabel
              className={jobChoice}
              emptyLabel="All jobs"
              options={jobs.map(({ id, title }) => ({ value: id, label: title }))}
              value={jobId}
              onChange={setJobId}
            />
            <SelectField
              label="Span of the report"
              hidesLabel
              options={PERIODS}
              value={days}
              onChange={setDays}
            />
            <Button
              icon={Download}
              label="Download the hiring figures as CSV"
              onClick={() => saveTextAs(csvOf(report), 'hiring.csv', 'text/csv')}
            >
              CSV
            </Button>
          </div>
        }
      >
        {error && (
          <Notice tone="danger">These figures are those of your earlier choice. {error.message}</Notice>
        )}
        <dl className={figures}>
          {Object.entries({
            Candidates: applications.toLocaleString('en'),
            Hires: hires.toLocaleString('en'),
            'Median time to hire': medianDaysToHire === null ? '–' : counted(medianDaysToHire, 'day'),
          }).map(([label, figure]) => (
            <div key={label}>
              <dt className={caption}>{label}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      </Section>
      {stages.length > 0 && (
        <BarTable
          title="Funnel by stage"
          subject="Stage"
          columns={[
            ['reached', 'Reached'],
            ['medianDays', 'Median days there'],
          ]}
          rows={[
            { name: 'All candidates', reached: applications, medianDays: null },
            ...stages,
            { name: 'Hired', reached: hires, medianDays: null },
          ]}
        />
      )}
      {(hires > 0 || stages.length > 0) && (
        <BarTable
          title="Hires by source"
          subject="Source"
          columns={[
            ['applications', 'Candidates'],
            ['hires', 'Hires'],
          ]}
          rows={sources.map((one) => ({ ...one, name: one.source }))}
        />
      )}
      <BarTable
        title="Reasons for rejecting"
        subject="Reason"
        columns={[['count', 'Candidates']]}
        rows={rejections.map(({ reason, count }) => ({ name: reason, count }))}
      />
    </>
  );
}
