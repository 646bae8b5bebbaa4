import { SearchX } from 'lucide';
import { type ReactElement, useCallback } from 'react';
import { useParams } from 'react-router';
import { FORMAT_NAMES } from '../../../core/contract/import-vocabulary.js';
import { getImport } from '../../../core/contract/routes/imports.js';
import type { JobImport } from '../../../core/contract/schemas/imports.js';
import { EmptyState } from '../../../ui/primitives/empty-state.js';
import { LoadFailure, Skeleton } from '../../../ui/primitives/load-states.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { panel } from '../../../ui/styles/layout.js';
import { api } from '../../app/session.js';
import { counted } from '../../components/hiring-words.js';
import { Page } from '../../components/page.js';
import { IMPORTS_PATH, isUnderWay, shortName } from './import-words.js';
import { Report } from './report.js';
import { Review } from './review.js';
import { usePolling } from './use-polling.js';

const BACK = { to: IMPORTS_PATH, label: 'Import jobs' };

const TITLES: Record<JobImport['status'], string> = {
  draft: 'Review the import',
  queued: 'Importing',
  running: 'Importing',
  done: 'Import finished',
  failed: 'Import failed',
};

function outlineOf(one: JobImport): string {
  const { format, totalRows } = one;
  return [shortName(one), format && FORMAT_NAMES[format], totalRows !== null && counted(totalRows, 'row')]
    .filter(Boolean)
    .join(' · ');
}

export function ImportPage(): ReactElement {
  const { id = '' } = useParams();
  const load = useCallback(
    async (signal: AbortSignal) => (await api.call(getImport, { id }, { signal })).import,
    [id],
  );
  const { data, error, reload, setData } = useRequest(load);
  usePolling(data !== undefined && isUnderWay(data), data, reload);

  if (data) {
    return (
      <Page title={TITLES[data.status]} description={outlineOf(data)} back={BACK}>
        {data.status === 'draft' ? <Review draft={data} onStarted={setData} /> : <Report run={data} />}
      </Page>
    );
  }
  return (
    <Page title="Import" back={BACK}>
      <div className={panel}>
        {!error ? (
          <Skeleton />
        ) : [400, 404].includes(error.status) ? (
          <EmptyState icon={SearchX} title="There is no such import">
            One that was never started is removed after a day, and a report after 90 days.
          </EmptyState>
        ) : (
          <LoadFailure message={error.message} onRetry={reload} />
        )}
      </div>
    </Page>
  );
}
