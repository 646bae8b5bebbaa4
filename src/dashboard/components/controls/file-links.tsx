import { Paperclip } from 'lucide';
import type { ReactElement } from 'react';
import type { StoredFile } from '../../../core/contract/schemas/files.js';
import { Button } from '../../../ui/primitives/button.js';
import { css } from '../../../ui/styles/css.js';
import { row } from '../../../ui/styles/layout.js';
import { toast, toastError } from '../../app/toasts.js';
import { saveAs } from './save-as.js';

const fileButton = css({
  maxWidth: '100%',
  '& span': { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
});

export interface FileLinksProps {
  files: StoredFile[];
  /** Gives the files with fresh links. */
  reread: () => Promise<StoredFile[] | undefined>;
}

export function FileLinks({ files, reread }: FileLinksProps): ReactElement | null {
  async function download({ id, name }: StoredFile): Promise<void> {
    const fresh = (await reread())?.find((file) => file.id === id);
    if (fresh) saveAs(fresh.url, name);
    else toast.error('This file is no longer there.');
  }

  if (files.length === 0) return null;
  return (
    <div className={row(1.5)}>
      {files.map((file) => (
        <Button
          key={file.id}
          isSmall
          icon={Paperclip}
          className={fileButton}
          onClick={() => void download(file).catch(toastError)}
        >
          <span>{file.name}</span>
        </Button>
      ))}
    </div>
  );
}
