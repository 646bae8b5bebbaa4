import { X } from 'lucide';
import { type ReactElement, useEffect, useRef } from 'react';
import { MAX_ATTACHMENTS } from '../../../core/contract/hiring-vocabulary.js';
import { MAX_RESUME_BYTES } from '../../../core/contract/limits.js';
import { uploadFile } from '../../../core/contract/routes/files.js';
import type { StoredFile } from '../../../core/contract/schemas/files.js';
import { Button } from '../../../ui/primitives/button.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { fieldErrors } from '../../../ui/primitives/use-form.js';
import { row } from '../../../ui/styles/layout.js';
import { requireSize } from './uploader.js';
import { useSending } from './use-sending.js';

const ACCEPTED = '.pdf,.docx,.odt,.txt,.png,.jpg,.jpeg,.webp,.gif';

export type Attached = Pick<StoredFile, 'id' | 'name'>;

export interface Attachments {
  /** Opens the browser's file chooser. */
  choose: () => void;
  isBusy: boolean;
  isFull: boolean;
  /** The chosen files, the upload under way and its failure. */
  view: ReactElement;
}

/** Each file is uploaded as soon as it is chosen. */
export function useAttachments(files: Attached[], onChange: (files: Attached[]) => void): Attachments {
  const input = useRef<HTMLInputElement>(null);
  const { run, isBusy, error, progress } = useSending();
  const latest = useRef(files);
  useEffect(() => void (latest.current = files));

  const add = (chosen: File[]): Promise<boolean> =>
    run(async (uploader, signal) => {
      for (const file of chosen) {
        if (latest.current.length >= MAX_ATTACHMENTS)
          throw fieldErrors({ file: `Attach at most ${MAX_ATTACHMENTS} files.` });
        requireSize(file, MAX_RESUME_BYTES);
        const { id, name } = (await uploader.call(uploadFile, {}, { file, signal })).file;
        onChange((latest.current = [...latest.current, { id, name }]));
      }
    });

  const view = (
    <>
      <input
        ref={input}
        type="file"
        accept={ACCEPTED}
        multiple
        hidden
        onChange={({ currentTarget }) => {
          void add([...(currentTarget.files ?? [])]);
          currentTarget.value = '';
        }}
      />
      {files.length > 0 && (
        <div className={row(1.5)}>
          {files.map((file) => (
            <Button
              key={file.id}
              isSmall
              variant="secondary"
              icon={X}
              label={`Remove ${file.name}`}
              disabled={isBusy}
              onClick={() => onChange(files.filter(({ id }) => id !== file.id))}
            >
              {file.name}
            </Button>
          ))}
        </div>
      )}
      {progress}
      {error && <Notice tone="danger">{error}</Notice>}
    </>
  );
  return { choose: () => input.current?.click(), isBusy, isFull: files.length >= MAX_ATTACHMENTS, view };
}
