import { useSignal, useSignals } from '@preact/signals-react/runtime';
import { type ReactElement, useRef } from 'react';
import { asApiError } from '../../../../core/api/api-error.js';
import type { StoredFile } from '../../../../core/contract/schemas/files.js';
import { Button } from '../../../../ui/primitives/button.js';
import { css } from '../../../../ui/styles/css.js';
import { caption } from '../../../../ui/styles/text.js';
import { space } from '../../../../ui/styles/tokens.js';
import { type ImageUse, redrawImage } from './redraw-image.js';
import { sendFile } from './send-file.js';

const bar = css({
  display: 'flex',
  alignItems: 'center',
  gap: space(2),
  '& progress': { flex: 1, minWidth: 0 },
});

export interface Upload {
  /** Never rejects: a failure, of the upload or of `then`, becomes `error`. It resolves with whether both went well. */
  start: (file: File, then: (stored: StoredFile) => unknown) => Promise<boolean>;
  isBusy: boolean;
  error: string | undefined;
  /** The progress bar with its Cancel button, while there is something to show. */
  progress: ReactElement | null;
}

export function useUpload(use: ImageUse | 'resume'): Upload {
  useSignals();
  const share = useSignal<number | null>(null);
  const error = useSignal<string | undefined>(undefined);
  const running = useRef<AbortController>(null);

  function cancel(): void {
    running.current?.abort();
    share.value = null;
  }

  const start: Upload['start'] = async (chosen, then) => {
    cancel();
    const { signal } = (running.current = new AbortController());
    [share.value, error.value] = [0, undefined];
    try {
      const file = use === 'resume' ? chosen : await redrawImage(chosen, use);
      const purpose = use === 'resume' ? use : 'image';
      await then(await sendFile(file, { purpose, signal, onProgress: (sent) => (share.value = sent) }));
      return true;
    } catch (caught) {
      const { fields, message } = asApiError(caught);
      if (!signal.aborted) error.value = Object.values(fields)[0] ?? message;
      return false;
    } finally {
      if (!signal.aborted) share.value = null;
    }
  };

  const sent = share.value;
  const progress =
    sent === null ? null : (
      <div className={bar}>
        <progress value={sent < 1 ? sent : undefined} aria-label="Upload progress" />
        <span className={caption}>{sent < 1 ? `${Math.floor(sent * 100)}%` : 'Working...'}</span>
        {sent < 1 && (
          <Button variant="text" isSmall label="Cancel upload" onClick={cancel}>
            Cancel
          </Button>
        )}
      </div>
    );
  return { start, progress, isBusy: sent !== null, error: error.value };
}
