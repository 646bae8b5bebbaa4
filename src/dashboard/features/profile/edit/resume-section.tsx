import { Trash2 } from 'lucide';
import type { ReactElement } from 'react';
import type { StoredFile } from '../../../../core/contract/schemas/files.js';
import { FileField } from '../../../../ui/primitives/file-field.js';
import { saveProfile } from '../../../components/account/save-user.js';
import { DialogButton } from '../../../components/controls/dialog-button.js';
import { ConfirmDialog } from '../../../components/forms/form-dialog.js';
import { Section } from '../../../components/layout/page.js';
import { useUpload } from '../../../components/uploads/use-upload.js';
import { ResumeLink } from '../view/entries.js';

function confirmRemoval(close: () => void): ReactElement {
  return (
    <ConfirmDialog
      title="Remove your résumé?"
      submitLabel="Remove"
      isDestructive
      onConfirm={() => saveProfile({ resumeFileId: null })}
      onClose={close}
    >
      Applications that you have sent keep their copy.
    </ConfirmDialog>
  );
}

export function ResumeSection({ resume }: { resume: StoredFile | null }): ReactElement {
  const upload = useUpload('resume');
  return (
    <Section
      title="Résumé"
      actions={
        resume && (
          <DialogButton
            variant="circle"
            isSmall
            icon={Trash2}
            label="Remove résumé"
            dialog={confirmRemoval}
          />
        )
      }
    >
      {resume && <ResumeLink resume={resume} />}
      <FileField
        label={resume ? 'Replace your résumé' : 'Upload your résumé'}
        hidesLabel={!resume}
        name="resume"
        accept=".pdf,.docx,.odt,.txt"
        hint="PDF, DOCX, ODT or TXT, up to 10 MB. Only companies that you apply to see it."
        error={upload.error}
        value={null}
        onChange={(file) => void upload.start(file, ({ id }) => saveProfile({ resumeFileId: id }))}
      />
      {upload.progress}
    </Section>
  );
}
