import type { ReactElement } from 'react';
import { Button } from '../../../ui/primitives/button.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { row, stack } from '../../../ui/styles/layout.js';
import { toastError } from '../../app/toasts.js';
import { ChooseImages } from './choose-images.js';
import { useUpload } from './use-upload.js';

export interface PictureControlsProps {
  use: 'photo' | 'logo' | 'cover';
  hasPicture: boolean;
  onSave: (fileId: string | null) => Promise<unknown>;
}

/** Adds, changes or removes a photo, a logo or a cover. Each is saved at once. */
export function PictureControls({ use, hasPicture, onSave }: PictureControlsProps): ReactElement {
  const upload = useUpload(use);
  return (
    <div className={stack(2)}>
      <div className={row()}>
        <ChooseImages
          label={`${hasPicture ? 'Change' : 'Add a'} ${use}`}
          onChoose={([file]) => file && void upload.start(file, ({ id }) => onSave(id))}
        />
        {hasPicture && (
          <Button variant="text" isSmall onClick={() => void onSave(null).catch(toastError)}>
            Remove {use}
          </Button>
        )}
      </div>
      {upload.progress}
      {upload.error && <Notice tone="danger">{upload.error}</Notice>}
    </div>
  );
}
