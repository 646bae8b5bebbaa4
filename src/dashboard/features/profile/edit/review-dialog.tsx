import { type ReactElement, type ReactNode, useState } from 'react';
import type { Reply } from '../../../../core/contract/route.js';
import type { StoredFile } from '../../../../core/contract/schemas/files.js';
import { formatCountries } from '../../../../core/messages/job-format.js';
import { Checkbox } from '../../../../ui/primitives/choices.js';
import { Notice } from '../../../../ui/primitives/notice.js';
import { stack } from '../../../../ui/styles/layout.js';
import { caption } from '../../../../ui/styles/text.js';
import { useUser } from '../../../app/session.js';
import { toast } from '../../../app/toasts.js';
import { ContactWarning } from '../../../components/account/contact-warning.js';
import { useProfileForm } from '../../../components/account/save-user.js';
import { FormDialog } from '../../../components/forms/form-dialog.js';
import { SECTIONS } from '../view/profile-sections.js';
import { EntryList } from './entry-fields.js';
import { entryValues, type EntryValues } from './entry-kinds.js';
import { IdentityFields } from './identity-fields.js';
import { identityOf, isAmong, profileValues, saveValues, type TextName } from './profile-values.js';
import { SectionFields } from './section-dialog.js';

type CareerList = 'work' | 'education';

export interface Reading extends Reply<'readResume'> {
  file: StoredFile;
}

function Part({
  title,
  note,
  children,
}: {
  title: string;
  note?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <section className={stack(2)}>
      <h3>{title}</h3>
      {children}
      {note && <p className={caption}>{note}</p>}
    </section>
  );
}

/** The profile as it would be with what was read, for its owner to correct. */
export function ReviewDialog({ reading, onClose }: { reading: Reading; onClose: () => void }): ReactElement {
  const { draft, warnings, unsure = {}, format, file } = reading;
  const user = useUser();
  const form = useProfileForm(`resume:${file.name}:${file.size}`, (saved) => profileValues(saved, draft));
  const canKeepFile = format === 'document' && file.id !== user.resume?.id;
  const [keepsFile, setKeepsFile] = useState(canKeepFile);

  function replaced(name: TextName): string | undefined {
    const held = user[name];
    if (!held || held === form.values.value[name]) return undefined;
    return `Replaces: ${name === 'country' ? formatCountries([held], 'en') : held}`;
  }

  // A mark goes once its owner has changed what it doubts.
  function hintOf(name: TextName): string | undefined {
    const doubt = form.values.value[name] === draft[name] && unsure[name];
    return [doubt && `Check this. ${doubt}`, replaced(name)].filter(Boolean).join(' ') || undefined;
  }

  /** Where in the draft an entry stands that the profile lacks, or else -1. */
  function addedAt(name: CareerList, entry: EntryValues): number {
    const at = draft[name]?.findIndex((read) => identityOf(entryValues(name, read)) === identityOf(entry));
    return isAmong(name, entry, user[name]) ? -1 : (at ?? -1);
  }

  /** A position's mark for its missing company outlasts a correction of its title. */
  function doubtedAt(name: CareerList, entry: EntryValues): number {
    const at = addedAt(name, entry);
    if (at >= 0 || name !== 'work' || entry.company || isAmong(name, entry, user.work)) return at;
    const untitled = identityOf({ ...entry, title: '' });
    return (draft.work ?? []).findIndex(
      (read) => entry.title && identityOf({ ...entryValues(name, read), title: '' }) === untitled,
    );
  }

  const hasCareer = user.work.length + user.education.length > 0;
  // An entry that the profile already has is not added, so nothing marks its doubt.
  const hasGuesses = Object.keys(unsure).some((key) => {
    const [name, at] = key.split('.') as [CareerList, string?];
    const read = at === undefined ? undefined : draft[name]?.[Number(at)];
    return !read || !isAmong(name, entryValues(name, read), user[name]);
  });

  async function save(): Promise<void> {
    await saveValues(form, undefined, { resumeFileId: keepsFile ? file.id : undefined });
    toast.success('Your profile is saved.');
  }

  return (
    <FormDialog
      title="Check what we read"
      subtitle="Correct anything that is wrong. Nothing is saved until you say so."
      isWide
      submitLabel="Save to profile"
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      {(warnings.length > 0 || hasGuesses) && (
        <Notice tone="warning">
          {hasGuesses && <p>We had to guess in places. They are marked “Check this”.</p>}
          {warnings.map((warning, key) => (
            <p key={key}>{warning}</p>
          ))}
        </Notice>
      )}
      <IdentityFields field={(name) => ({ ...form.field(name), hint: hintOf(name) })} />
      {(['summary', 'skills', 'work', 'education', 'languages', 'links'] as const).map((name) => (
        <Part key={name} title={SECTIONS[name].title} note={name === 'summary' ? replaced(name) : undefined}>
          {name === 'work' || name === 'education' ? (
            <EntryList
              form={form}
              name={name}
              doubtOf={(entry) => unsure[`${name}.${doubtedAt(name, entry)}`]}
              isNew={(entry, index) => hasCareer && (index >= user[name].length || addedAt(name, entry) >= 0)}
            />
          ) : (
            <SectionFields form={form} name={name} />
          )}
        </Part>
      ))}
      {draft.newProjects && (
        <Part title="New projects">
          <EntryList form={form} name="newProjects" />
        </Part>
      )}
      {canKeepFile && (
        <Checkbox
          label={`Keep ${file.name} as my résumé`}
          hint={user.resume ? `Replaces: ${user.resume.name}` : undefined}
          value={keepsFile}
          onChange={setKeepsFile}
        />
      )}
      <ContactWarning values={form.values.value} />
    </FormDialog>
  );
}
