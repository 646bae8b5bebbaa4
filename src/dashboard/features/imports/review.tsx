import { useSignals } from '@preact/signals-react/runtime';
import { Columns3 } from 'lucide';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { discardImport, startImport } from '../../../core/contract/routes/imports.js';
import type {
  ImportChoices,
  ImportColumn,
  ImportPreview,
  JobImport,
  LastImportChoices,
} from '../../../core/contract/schemas/imports.js';
import { EMPLOYER_PATHS } from '../../../core/domain/paths.js';
import { Button } from '../../../ui/primitives/button.js';
import { EmptyState } from '../../../ui/primitives/empty-state.js';
import { Form } from '../../../ui/primitives/form.js';
import { LoadFailure, Skeleton } from '../../../ui/primitives/load-states.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { panel, row, stack } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { api, useUser } from '../../app/session.js';
import { toastError } from '../../app/toasts.js';
import { ColumnMapping } from '../../components/forms/column-mapping.js';
import { useKeptForm } from '../../components/forms/use-kept-form.js';
import { counted } from '../../components/hiring/hiring-words.js';
import { ImportOptions, type ReviewValues } from './import-options.js';
import { FIELD_NAMES } from './import-words.js';
import { PreviewRows } from './preview-rows.js';
import { PreviewSummary, summarisedFindings } from './preview-summary.js';
import { type PreviewState, usePreview } from './use-preview.js';

const DEFAULTS: ReviewValues = {
  apply: null,
  dateOrder: '',
  currency: '',
  source: '',
  keywords: '',
  keepsCompanyNames: false,
  subscribe: false,
  mapping: null,
};

function choicesOf({
  apply,
  dateOrder,
  currency,
  source,
  mapping,
  keywords,
  keepsCompanyNames,
}: ReviewValues): ImportChoices {
  return {
    keywords: keywords.trim() || undefined,
    keepsCompanyNames: keepsCompanyNames || undefined,
    apply: apply ?? undefined,
    dateOrder: dateOrder || undefined,
    currency: currency || undefined,
    source: source.trim() || undefined,
    mapping: mapping?.map(({ header, field }) => ({ header, field })),
  };
}

function hasTitles(columns: ImportColumn[] | null | undefined): boolean {
  return columns?.some(({ field }) => field === 'title') ?? true;
}

/** Rows for which the plan has no room don't count, as another tab can make room. */
function skipsAll(preview: ImportPreview | undefined, totalRows: number | null): boolean {
  return preview?.totals.skipped === totalRows && !preview.findings.some(({ isOverLimit }) => isOverLimit);
}

function Preview({ data, error, reload, totalRows }: PreviewState & { totalRows: number }): ReactElement {
  if (error || !data)
    return (
      <div className={panel}>
        {error ? <LoadFailure message={error.message} onRetry={reload} /> : <Skeleton />}
      </div>
    );
  if (totalRows > 0 && !hasTitles(data.columns))
    return (
      <div className={panel}>
        <EmptyState icon={Columns3} title="Which column holds the job's title?">
          Choose it above, and the jobs show here.
        </EmptyState>
      </div>
    );
  const { rows, checkedRows } = data;
  return (
    <>
      {(totalRows > 1 || data.findings.some(({ isOverLimit }) => isOverLimit)) && (
        <PreviewSummary preview={data} totalRows={totalRows} />
      )}
      {rows.length < totalRows && (
        <p className={caption}>
          The first rows, and every row
          {checkedRows < totalRows && ` of the first ${checkedRows.toLocaleString('en')}`} that would update a
          job.
        </p>
      )}
      <div className={panel}>
        <PreviewRows rows={rows} saidAbove={summarisedFindings(data).map(({ text }) => text)} />
      </div>
    </>
  );
}

export function Review({
  draft,
  lastChoices,
  onStarted,
}: {
  draft: JobImport;
  lastChoices: LastImportChoices;
  onStarted: (started: JobImport) => void;
}): ReactElement {
  useSignals();
  const navigate = useNavigate();
  const { company, isOperator } = useUser();
  // A choice that the form does not show must not act.
  const hidden = !isOperator && { keepsCompanyNames: false, ...(!draft.url && { keywords: '' }) };
  const { id, totalRows } = draft;
  const form = useKeptForm<ReviewValues>(`import:${id}`, { ...DEFAULTS, ...lastChoices });
  const choices = choicesOf({ ...form.values.value, ...hidden });
  const preview = usePreview(id, choices);
  const mapping = form.field('mapping');
  const columns = mapping.value ?? preview.data?.columns;

  async function start({ subscribe }: ReviewValues): Promise<void> {
    onStarted((await api.call(startImport, { id, subscribe, ...choices })).import);
    form.draft.discard();
  }

  async function discard(): Promise<void> {
    await api.call(discardImport, { id });
    await navigate(EMPLOYER_PATHS.imports);
    form.draft.discard();
  }

  const isEmpty = totalRows === 0;
  // Without a title, starting says which choice is missing.
  const bringsNothing =
    isEmpty || (!preview.isStale && hasTitles(columns) && skipsAll(preview.data, totalRows));
  const actions = (
    <div className={row(3)}>
      {(!bringsNothing || form.values.value.subscribe) && (
        <Button type="submit" variant="primary" isBusy={form.isBusy.value}>
          {bringsNothing ? 'Subscribe' : `Import ${counted(totalRows ?? 0, 'row')}`}
        </Button>
      )}
      <Button onClick={() => void discard().catch(toastError)}>Discard</Button>
      {bringsNothing && !isEmpty && (
        <p className={caption}>Every row would be skipped, so there is nothing to import.</p>
      )}
      {!choices.keepsCompanyNames && !bringsNothing && (
        <p className={caption}>The jobs are imported as {company?.name}.</p>
      )}
    </div>
  );

  // An empty feed may still be subscribed to.
  const hasChoices = !isEmpty || draft.url !== null;
  return (
    <Form form={form} onSubmit={start} className={stack(5)} actions={actions}>
      {columns && hasChoices && (
        <ColumnMapping
          names={FIELD_NAMES}
          joined={['description', 'skills']}
          needed="title"
          description="What each column is read as. Only the title is needed. A job that is already here keeps what is not imported."
          columns={columns}
          error={mapping.error}
          onChange={mapping.onChange}
        />
      )}
      {(preview.data ?? preview.error) && hasChoices && (
        <ImportOptions draft={draft} form={form} lastApply={preview.data?.apply} />
      )}
      <section className={stack(3)} aria-busy={preview.isStale}>
        <h2>Preview</h2>
        {preview.data?.warnings.map((text) => (
          <Notice key={text}>{text}</Notice>
        ))}
        <Preview {...preview} totalRows={totalRows ?? 0} />
      </section>
    </Form>
  );
}
