import { useCallback, useState } from 'react';
import { previewImport } from '../../../core/contract/routes/imports.js';
import type { ImportChoices, ImportPreview } from '../../../core/contract/schemas/imports.js';
import { useDebounced } from '../../../ui/primitives/debounce.js';
import { type RequestState, useRequest } from '../../../ui/primitives/use-request.js';
import { api, useUser } from '../../app/session.js';

const TYPING_PAUSE_MS = 300;

export interface PreviewState extends Omit<RequestState<ImportPreview>, 'setData'> {
  /** `data` is of earlier choices. It stays meanwhile, so that the page doesn't jump. */
  isStale: boolean;
}

export function usePreview(id: string, choices: ImportChoices): PreviewState {
  // A plan that is bought in another tab makes room for more rows.
  const wanted = JSON.stringify([choices, useUser().company?.plan]);
  const asked = useDebounced(wanted, TYPING_PAUSE_MS);

  const { data, error, reload } = useRequest(
    useCallback(
      (signal) => api.call(previewImport, { id, ...(JSON.parse(asked) as [ImportChoices])[0] }, { signal }),
      [id, asked],
    ),
  );
  const [latest, setLatest] = useState(data);
  if (data && data !== latest) setLatest(data);
  return { data: latest, error, reload, isStale: !data || asked !== wanted };
}
