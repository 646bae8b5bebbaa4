import { type ReactElement, useState } from 'react';
import { readResume } from '../../../../core/contract/routes/profiles.js';
import type { StoredFile } from '../../../../core/contract/schemas/files.js';
import { Button } from '../../../../ui/primitives/button.js';
import { Dialog } from '../../../../ui/primitives/dialog.js';
import { FileField } from '../../../../ui/primitives/file-field.js';
import { Form } from '../../../../ui/primitives/form.js';
import { useForm } from '../../../../ui/primitives/use-form.js';
import { stack } from '../../../../ui/styles/layout.js';
import { muted } from '../../../../ui/styles/text.js';
import { api, useUser } from '../../../app/session.js';
import { useUpload } from '../../../components/uploads/use-upload.js';
import { type Reading, ReviewDialog } from './review-dialog.js';

/** Reads a résumé, and hands what it found over for correction. */
export function FillDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { resume } = useUser();
  const upload = useUpload('resume');
  const stored = useForm({});
  const [reading, setReading] = useState<Reading>();
  if (reading) return <ReviewDialog reading={reading} onClose={onClose} />;

  const read = async (file: StoredFile): Promise<void> =>
    setReading({ ...(await api.call(readResume, { fileId: file.id })), file });

  return (
    <Dialog title="Fill from a résumé" onClose={onClose}>
      <div className={stack()}>
        <p className={muted}>
          We read it on this server and show you the result to correct. Nothing in your profile changes until
          you save.
        </p>
        <FileField
          label="Résumé to read"
          name="resume"
          accept=".pdf,.docx,.odt,.txt,.json"
          hint="PDF, DOCX, ODT, TXT or JSON Resume, up to 10 MB."
          error={upload.error}
          value={null}
          onChange={(file) => void upload.start(file, read)}
        />
        {upload.progress}
        {resume && (
          <Form
            form={stored}
            onSubmit={() => read(resume)}
            actions={
              <Button type="submit" isBusy={stored.isBusy.value}>
                Use the résumé in my profile
              </Button>
            }
          />
        )}
      </div>
    </Dialog>
  );
}
