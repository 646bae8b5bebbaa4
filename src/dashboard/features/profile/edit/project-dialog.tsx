import { X } from 'lucide';
import { type ReactElement, useState } from 'react';
import { MAX_PROJECT_IMAGES } from '../../../../core/contract/profile-vocabulary.js';
import { addProject, editProject } from '../../../../core/contract/routes/profiles.js';
import type { Project } from '../../../../core/contract/schemas/profiles.js';
import { Button } from '../../../../ui/primitives/button.js';
import { Field } from '../../../../ui/primitives/field.js';
import { fieldErrors } from '../../../../ui/primitives/use-form.js';
import { css } from '../../../../ui/styles/css.js';
import { row } from '../../../../ui/styles/layout.js';
import { color } from '../../../../ui/styles/tokens.js';
import { api } from '../../../app/session.js';
import { ContactWarning } from '../../../components/account/contact-warning.js';
import { holdUser, useProfileForm } from '../../../components/account/save-user.js';
import { FormDialog } from '../../../components/forms/form-dialog.js';
import { ChooseImages } from '../../../components/uploads/choose-images.js';
import { useUpload } from '../../../components/uploads/use-upload.js';
import { thumbnails } from '../view/entries.js';
import { EntryFields } from './entry-fields.js';
import { entryValues, type EntryValues } from './entry-kinds.js';

const removable = css({
  position: 'relative',
  '& button': { position: 'absolute', top: '4px', right: '4px', backgroundColor: color.surface },
});

function projectValues(project?: Project): { texts: EntryValues; imageFileIds: string[] } {
  return {
    texts: entryValues('newProjects', project),
    imageFileIds: project?.images.map(({ id }) => id) ?? [],
  };
}

export function ProjectDialog({
  project,
  onClose,
}: {
  project?: Project;
  onClose: () => void;
}): ReactElement {
  // Only the texts are kept for later, because the link to an image that was not saved soon expires.
  const form = useProfileForm(
    `project:${project?.id ?? 'new'}`,
    ({ projects }) => projectValues(projects.find(({ id }) => id === project?.id)),
    ['texts'],
  );
  const [uploaded, setUploaded] = useState<Project['images']>([]);
  const upload = useUpload('project');
  const { texts, imageFileIds } = form.values.value;
  const known = [...(project?.images ?? []), ...uploaded];
  const images = imageFileIds.flatMap((fileId) => known.find(({ id }) => id === fileId) ?? []);

  function addImage(image: Project['images'][number]): void {
    setUploaded((earlier) => [...earlier, image]);
    form.set({ imageFileIds: [...form.values.value.imageFileIds, image.id] });
  }

  async function addImages(files: File[]): Promise<void> {
    for (const file of files.slice(0, MAX_PROJECT_IMAGES - images.length)) {
      if (!(await upload.start(file, addImage))) return;
    }
  }

  function save(): Promise<void> {
    if (upload.isBusy)
      throw fieldErrors({ upload: 'An image is still being uploaded. Save when it is done.' });
    return form.save((values, ifVersion) => {
      const fields = { title: '', ...values.texts, imageFileIds: values.imageFileIds };
      return holdUser(
        project
          ? api.call(editProject, { ...fields, id: project.id, ifVersion })
          : api.call(addProject, fields),
      );
    });
  }

  return (
    <FormDialog
      title={project ? 'Edit project' : 'Add a project'}
      isWide
      submitLabel="Save"
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <EntryFields
        name="newProjects"
        value={texts}
        errorOf={form.errorAt}
        onChange={(changed, key) => form.field('texts', key).onChange(changed)}
      />
      <Field
        label="Images"
        isGroup
        isOptional
        error={upload.error ?? form.errorAt('imageFileIds')}
        hint={`Up to ${MAX_PROJECT_IMAGES}: PNG, JPEG, WebP or GIF.`}
      >
        {() => (
          <>
            {images.length > 0 && (
              <ul className={thumbnails}>
                {images.map(({ id, url }, index) => (
                  <li key={id} className={removable}>
                    <img src={url} alt={`Image ${index + 1}`} />
                    <Button
                      variant="circle"
                      isSmall
                      icon={X}
                      label={`Remove image ${index + 1}`}
                      onClick={() => form.set({ imageFileIds: imageFileIds.filter((other) => other !== id) })}
                    />
                  </li>
                ))}
              </ul>
            )}
            {upload.progress}
            {images.length < MAX_PROJECT_IMAGES && (
              <div className={row()}>
                <ChooseImages label="Add images" isMultiple onChoose={(files) => void addImages(files)} />
              </div>
            )}
          </>
        )}
      </Field>
      <ContactWarning values={{ projects: texts }} />
    </FormDialog>
  );
}
