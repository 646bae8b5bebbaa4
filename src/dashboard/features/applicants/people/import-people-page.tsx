import { Download } from 'lucide';
import { type ReactElement, useCallback, useMemo, useState } from 'react';
import {
  type CandidateField,
  MAX_CANDIDATE_FILE_BYTES,
  MAX_CANDIDATE_ROWS,
} from '../../../../core/contract/hiring-vocabulary.js';
import { importCandidates } from '../../../../core/contract/routes/people.js';
import type { CandidateImport } from '../../../../core/contract/schemas/people.js';
import { csvFile } from '../../../../core/domain/csv.js';
import { EMPLOYER_PATHS } from '../../../../core/domain/paths.js';
import { Badge } from '../../../../ui/primitives/badge.js';
import { Button } from '../../../../ui/primitives/button.js';
import { FileField } from '../../../../ui/primitives/file-field.js';
import { Form } from '../../../../ui/primitives/form.js';
import { Skeleton } from '../../../../ui/primitives/load-states.js';
import { SelectField } from '../../../../ui/primitives/select-field.js';
import { useForm } from '../../../../ui/primitives/use-form.js';
import { useRequest } from '../../../../ui/primitives/use-request.js';
import { css, cx } from '../../../../ui/styles/css.js';
import { dividedList, panel } from '../../../../ui/styles/layout.js';
import { caption } from '../../../../ui/styles/text.js';
import { space } from '../../../../ui/styles/tokens.js';
import { api } from '../../../app/session.js';
import { ButtonLink } from '../../../components/controls/button-link.js';
import { saveTextAs } from '../../../components/controls/save-as.js';
import { ColumnMapping } from '../../../components/forms/column-mapping.js';
import { requireSize } from '../../../components/forms/uploader.js';
import { counted } from '../../../components/hiring/hiring-words.js';
import { MAX_JOB_CHOICES, useOwnJobs } from '../../../components/hiring/job-choices.js';
import { jobOptions } from '../../../components/hiring/job-options.js';
import { entry } from '../../../components/layout/list-entry.js';
import { Page, Section } from '../../../components/layout/page.js';

const NAMES: Record<CandidateField, string> = {
  name: 'Full name',
  firstName: 'First name',
  lastName: 'Last name',
  email: 'Email',
  phone: 'Phone',
  country: 'Country',
  job: 'Job',
  stage: 'Stage or status',
  source: 'Source',
  appliedOn: 'Applied on',
  note: 'Note',
};
const MAX_LISTED = 20;

const line = cx(entry, css({ paddingInline: 0, paddingBlock: space(2) }));

function rowsText(rows: number[]): string {
  if (rows.length === 0) return 'Whole file';
  return `${rows.length === 1 ? 'Row' : 'Rows'} ${rows.slice(0, 3).join(', ')}${rows.length > 3 ? ` and ${rows.length - 3} more` : ''}`;
}

function Remarks({ report: { skipped, warnings } }: { report: CandidateImport }): ReactElement | null {
  const remarks = [
    ...skipped.map(({ row: number, reason }) => ({ rows: [number], text: `Skipped. ${reason}` })),
    ...warnings,
  ];
  if (remarks.length === 0) return null;
  const download = (): void =>
    saveTextAs(
      csvFile([['Rows', 'Remark'], ...remarks.map(({ rows, text }) => [rows.join(' '), text])]),
      'import-report.csv',
      'text/csv',
    );
  return (
    <Section
      title="Skipped rows and warnings"
      description={remarks.length > MAX_LISTED && `These are the first ${MAX_LISTED} of ${remarks.length}.`}
      actions={
        <Button isSmall icon={Download} onClick={download}>
          CSV
        </Button>
      }
    >
      <ul className={dividedList}>
        {remarks.slice(0, MAX_LISTED).map(({ rows, text }, index) => (
          <li key={index} className={line}>
            <p>{text}</p>
            <span className={caption}>{rowsText(rows)}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function tallyOf({ added, known, skipped }: CandidateImport, verb: string): string {
  return [
    `${counted(added, 'candidate')} ${verb}`,
    known > 0 && `${known} already here`,
    skipped.length > 0 && `${skipped.length} skipped`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function ImportPeoplePage(): ReactElement {
  const { data: jobs = [] } = useOwnJobs();
  const [file, setFile] = useState<File | null>(null);
  const [jobId, setJobId] = useState('');
  const [chosen, setChosen] = useState<CandidateImport['columns']>();
  const [done, setDone] = useState<CandidateImport>();
  const form = useForm({});
  const choices = useMemo(
    () => ({
      jobId: jobId || undefined,
      mapping: chosen && `${chosen.map(({ field }) => field ?? '').join()},`,
    }),
    [jobId, chosen],
  );
  const { data: preview, error } = useRequest(
    useCallback(
      async (signal) => {
        if (!file) return null;
        requireSize(file, MAX_CANDIDATE_FILE_BYTES);
        return api.call(importCandidates, { ...choices, dryRun: 'true' }, { file, signal });
      },
      [file, choices],
    ),
  );
  const shownColumns = chosen ?? preview?.columns;
  const back = { to: EMPLOYER_PATHS.people, label: 'People' };

  if (done)
    return (
      <Page title="Import people" back={back} width="narrow">
        <Section
          title={tallyOf(done, 'added')}
          description="No mail was sent."
          actions={
            <ButtonLink to={EMPLOYER_PATHS.people} variant="primary">
              See your people
            </ButtonLink>
          }
        />
        <Remarks report={done} />
      </Page>
    );

  return (
    <Page
      title="Import people"
      description="Bring in candidates from a spreadsheet or another system. Nobody is mailed."
      back={back}
      width="narrow"
    >
      <Section title="File">
        <FileField
          name="file"
          label="CSV or Excel"
          accept=".csv,.tsv,.txt,.xlsx,.xls"
          value={file}
          error={error?.message}
          hint={`A row needs a name and an email address. Up to ${MAX_CANDIDATE_ROWS.toLocaleString('en')} rows.`}
          onChange={(picked) => {
            setFile(picked);
            setChosen(undefined);
          }}
        />
        <SelectField
          label="Job for rows that name none"
          emptyLabel="Choose"
          hint={
            jobs.length >= MAX_JOB_CHOICES &&
            `Only ${MAX_JOB_CHOICES} of your jobs are listed. For another, put its title into a column of the file.`
          }
          options={jobOptions(jobs)}
          value={jobId}
          onChange={setJobId}
        />
      </Section>
      {shownColumns && (
        <ColumnMapping
          columns={shownColumns}
          names={NAMES}
          joined={['note']}
          needed="email"
          error={preview?.problem ?? undefined}
          onChange={setChosen}
          description="What each column is read as. A job and a stage are found by their names."
        />
      )}
      {file && !preview && !error && (
        <div className={panel}>
          <Skeleton />
        </div>
      )}
      {file && preview && !preview.problem && (
        <>
          <Section title="Preview" description={`${tallyOf(preview, 'to add')}.`}>
            <ul className={dividedList}>
              {preview.rows.map(({ row: number, name, email, jobTitle, place, source }) => (
                <li key={number} className={line}>
                  <div>
                    <strong dir="auto">{name}</strong>
                    <p className={caption}>{[email, jobTitle, source].join(' · ')}</p>
                  </div>
                  <Badge>{place}</Badge>
                </li>
              ))}
            </ul>
            <Form
              form={form}
              onSubmit={async () => setDone(await api.call(importCandidates, choices, { file }))}
              actions={
                preview.added > 0 && (
                  <div>
                    <Button type="submit" variant="primary" isBusy={form.isBusy.value}>
                      Import {counted(preview.added, 'candidate')}
                    </Button>
                  </div>
                )
              }
            />
          </Section>
          <Remarks report={preview} />
        </>
      )}
    </Page>
  );
}
