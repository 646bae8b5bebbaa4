import { Trash } from 'lucide';
import { type ReactElement, useEffect, useRef } from 'react';
import { addApplicantNote, deleteApplicantNote } from '../../../core/contract/routes/applications.js';
import type { Applicant } from '../../../core/contract/schemas/applications.js';
import type { ApplicantReview, Change } from '../../../core/stores/applicant-review.js';
import { Button } from '../../../ui/primitives/button.js';
import { Form } from '../../../ui/primitives/form.js';
import { TextArea } from '../../../ui/primitives/text-field.js';
import { useForm } from '../../../ui/primitives/use-form.js';
import { css } from '../../../ui/styles/css.js';
import { stack } from '../../../ui/styles/layout.js';
import { caption } from '../../../ui/styles/text.js';
import { api, useUser } from '../../app/session.js';
import { toast, toastError } from '../../app/toasts.js';
import { shortMoment } from '../../components/hiring-words.js';
import { nameOf } from './applicant-words.js';
import { typedText } from './workspace-styles.js';

const note = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr) auto',
  alignItems: 'start',
  '& button': { minHeight: '30px' },
});
const field = css({ '&&': { minHeight: '3.9em' } });

export interface NotesProps {
  review: ApplicantReview;
  applicant: Applicant;
  /** What was typed about each applicant and not yet saved, so that moving on loses nothing. */
  drafts: Map<string, string>;
}

export function Notes({ review, applicant, drafts }: NotesProps): ReactElement {
  const { id, notes } = applicant;
  const section = useRef<HTMLDivElement>(null);
  const user = useUser();
  const form = useForm({ text: drafts.get(id) ?? '' });
  const typed = form.values.value.text;
  useEffect(() => void drafts.set(id, typed), [drafts, id, typed]);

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
      if (!section.current)
        toast.error(`Your note on ${nameOf(applicant)} was not saved. It is still in its field.`, {
          autoClose: false,
        });
      throw error;
    }
    drafts.delete(id);
    if (form.values.value.text === text) form.set({ text: '' });
  }

  function remove(noteId: string): void {
    const change: Change = (held) => ({ ...held, notes: held.notes.filter((other) => other.id !== noteId) });
    review.save([id], change, () => api.call(deleteApplicantNote, { id, noteId })).catch(toastError);
  }

  return (
    <div ref={section} className={stack(2)} data-follows-resume>
      <h3>Notes</h3>
      {notes.map(({ id: noteId, by, text, createdAt }) => (
        <div key={noteId} className={note}>
          <div>
            <p className={typedText} dir="auto" data-searched>
              {text}
            </p>
            <p className={caption}>
              {by?.name ?? 'A former colleague'} · {shortMoment(createdAt)}
            </p>
          </div>
          {by?.id === user.id && (
            <Button variant="circle" icon={Trash} label="Delete note" onClick={() => remove(noteId)} />
          )}
        </div>
      ))}
      <Form
        form={form}
        className={stack(2)}
        onSubmit={add}
        actions={
          typed.trim() && (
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
          placeholder="Only your team sees notes"
          onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
            if (key !== 'Enter' || !(ctrlKey || metaKey)) return;
            currentTarget.form?.requestSubmit();
            currentTarget.blur();
          }}
        />
      </Form>
    </div>
  );
}
