import { Trash } from 'lucide';
import { type ReactElement, useRef } from 'react';
import {
  addApplicantNote,
  deleteApplicantNote,
  restoreApplicantNote,
} from '../../../core/contract/routes/applications.js';
import type { Applicant } from '../../../core/contract/schemas/applications.js';
import type { JobSetup } from '../../../core/contract/schemas/pipeline.js';
import { searchKey } from '../../../core/domain/fold-text.js';
import type { ApplicantReview, Change } from '../../../core/stores/applicant-review.js';
import { Button } from '../../../ui/primitives/button.js';
import { Form } from '../../../ui/primitives/form.js';
import { TextArea } from '../../../ui/primitives/text-field.js';
import { css } from '../../../ui/styles/css.js';
import { row, stack } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { api, useUser } from '../../app/session.js';
import { toastError, toastUnsaved } from '../../app/toasts.js';
import { useKeptForm } from '../../components/forms/use-kept-form.js';
import { shortMoment } from '../../components/hiring/hiring-words.js';
import { offerUndo } from '../../components/hiring/undoables.js';
import type { ApplicantDetailsProps } from './applicant-details.js';
import { nameOf } from './applicant-words.js';
import { typedText } from './workspace-styles.js';

const note = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr) auto',
  alignItems: 'start',
  '& button': { minHeight: '30px' },
});
const field = css({ '&&': { minHeight: '3.9em' } });

type Note = Applicant['notes'][number];

function deleteNote(review: ApplicantReview, applicant: Applicant, deleted: Note): void {
  const input = { id: applicant.id, noteId: deleted.id };
  const othersOf = ({ notes }: Applicant): Note[] => notes.filter(({ id }) => id !== deleted.id);
  const saved = review.save(
    [applicant.id],
    (held) => ({ ...held, notes: othersOf(held) }),
    async () => void (await api.call(deleteApplicantNote, input)),
  );
  saved.catch(toastError);
  offerUndo(
    {
      text: `Deleted your note on ${nameOf(applicant)}.`,
      applicationIds: [applicant.id],
      restore: (held) => ({
        ...held,
        notes: [...othersOf(held), deleted].sort((a, b) => a.createdAt.localeCompare(b.createdAt)),
      }),
      takeBack: () => Promise.allSettled([saved]).then(() => api.call(restoreApplicantNote, input)),
    },
    saved,
  );
}

const MAX_SUGGESTED = 5;

/** Those who may read the note, and whose name begins like what follows an @ at its end. */
function mentionable(typed: string, setup: JobSetup, excluded: string[]): JobSetup['colleagues'] {
  const begun = /(?:^|\s)@([^@\n]{0,40})$/.exec(typed)?.[1];
  if (begun === undefined) return [];
  const isManager = (id: string): boolean =>
    setup.members.some(({ userId, role }) => userId === id && role === 'manager');
  return setup.colleagues
    .filter(
      ({ userId, name, isAdmin }) =>
        !excluded.includes(userId) &&
        (isAdmin || isManager(userId)) &&
        searchKey(name).startsWith(searchKey(begun)),
    )
    .slice(0, MAX_SUGGESTED);
}

export function Notes({
  review,
  applicant,
  setup,
}: Pick<ApplicantDetailsProps, 'review' | 'applicant' | 'setup'>): ReactElement {
  const { id, notes, departure } = applicant;
  const section = useRef<HTMLDivElement>(null);
  const user = useUser();
  const form = useKeptForm(`note:${id}`, { text: '' });
  const typed = form.values.value.text;
  const suggested = setup ? mentionable(typed, setup, [user.id, applicant.userId]) : [];

  async function add({ text }: { text: string }): Promise<void> {
    let saved: Applicant['notes'] | undefined;
    const change: Change = (held) => (saved ? { ...held, notes: saved } : held);
    try {
      await review.save(
        [id],
        change,
        async () => (saved = (await api.call(addApplicantNote, { id, text })).application.notes),
      );
    } catch (error) {
      // The form that would show it is gone once the recruiter has moved on.
      if (!section.current) toastUnsaved(`Your note on ${nameOf(applicant)}`, error);
      throw error;
    }
    if (form.values.value.text === text) form.set({ text: '' });
  }

  return (
    <div ref={section} className={stack(2)} data-follows-resume>
      <h3>Notes</h3>
      {notes.map((one) => (
        <div key={one.id} className={note}>
          <div>
            <p className={typedText} dir="auto" data-searched>
              {one.text}
            </p>
            <p className={caption}>
              {one.by?.name ?? 'A former colleague'} · {shortMoment(one.createdAt)}
              {one.mentions.length > 0 && ` · told ${one.mentions.map(({ name }) => name).join(', ')}`}
            </p>
          </div>
          {one.by?.id === user.id && (
            <Button
              variant="circle"
              icon={Trash}
              label="Delete note"
              onClick={() => deleteNote(review, applicant, one)}
            />
          )}
        </div>
      ))}
      <Form
        form={form}
        className={stack(2)}
        onSubmit={add}
        actions={
          typed.trim() &&
          !departure && (
            <Button type="submit" variant="secondary" isSmall isBusy={form.isBusy.value}>
              Add note
            </Button>
          )
        }
      >
        <TextArea
          {...form.field('text')}
          className={field}
          label="New note"
          hidesLabel
          hint={departure && 'A note can no longer be saved here. Copy what you want to keep.'}
          placeholder="Only this job's managers see notes. Type @ to mention one."
          onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
            if (key !== 'Enter' || !(ctrlKey || metaKey) || departure) return;
            currentTarget.form?.requestSubmit();
            currentTarget.blur();
          }}
        />
        {suggested.length > 0 && (
          <div className={row(1)}>
            {suggested.map(({ userId, name }) => (
              <Button
                key={userId}
                isSmall
                label={`Mention ${name}`}
                onClick={() => {
                  form.set({ text: typed.replace(/@[^@]*$/, () => `@${name} `) });
                  section.current?.querySelector('textarea')?.focus();
                }}
              >
                @{name}
              </Button>
            ))}
          </div>
        )}
      </Form>
    </div>
  );
}
