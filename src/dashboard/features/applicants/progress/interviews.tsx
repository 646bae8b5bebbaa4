import type { ReactElement } from 'react';
import { bookInterview, cancelInterview } from '../../../../core/contract/routes/interviews.js';
import type { Interview } from '../../../../core/contract/schemas/interviews.js';
import { buttonClass } from '../../../../ui/primitives/button-class.js';
import { TextField } from '../../../../ui/primitives/text-field.js';
import { useForm } from '../../../../ui/primitives/use-form.js';
import { row, stack } from '../../../../ui/styles/layout.js';
import { caption } from '../../../../ui/styles/text.js';
import { api } from '../../../app/session.js';
import { DialogButton } from '../../../components/controls/dialog-button.js';
import { FormDialog } from '../../../components/forms/form-dialog.js';
import { shortMoment } from '../../../components/hiring/hiring-words.js';
import { instantTyped, StartField } from './asking-dialogs.js';

interface InterviewProps {
  interview: Interview;
  onChange: () => void;
}

function TimeDialog({
  interview: { id, startsAt, timeZone },
  onChange,
  onClose,
}: InterviewProps & { onClose: () => void }): ReactElement {
  const form = useForm({ startsAt: '' });
  return (
    <FormDialog
      title={startsAt ? 'Move the interview' : 'Set the time'}
      submitLabel="Save and tell everyone"
      form={form}
      onClose={onClose}
      onSubmit={async (typed) =>
        api.call(bookInterview, { id, startsAt: instantTyped(typed.startsAt) }).finally(onChange)
      }
    >
      <StartField {...form.field('startsAt')} candidateZone={timeZone} />
    </FormDialog>
  );
}

function CancelDialog({
  interview: { id },
  onChange,
  onClose,
}: InterviewProps & { onClose: () => void }): ReactElement {
  const form = useForm({ reason: '' });
  return (
    <FormDialog
      title="Cancel the interview?"
      submitLabel="Cancel it"
      cancelLabel="Keep it"
      isDestructive
      form={form}
      onClose={onClose}
      onSubmit={({ reason }) => api.call(cancelInterview, { id, reason }).finally(onChange)}
    >
      <TextField
        {...form.field('reason')}
        label="Message to the candidate"
        isOptional
        maxLength={1000}
        hint="Everyone is told at once."
      />
    </FormDialog>
  );
}

export function Interviews({
  interviews,
  now,
  mayChange,
  onChange,
}: {
  interviews: Interview[];
  now: number;
  mayChange: boolean;
  onChange: () => void;
}): ReactElement | null {
  const standing = interviews.filter(({ status }) => status !== 'cancelled');
  if (standing.length === 0) return null;
  return (
    <div className={stack(2)}>
      <h3>Interviews</h3>
      {standing.map((interview) => {
        const { id, title, minutes, startsAt, endsAt, link, interviewers } = interview;
        const isOver = endsAt !== null && Date.parse(endsAt) < now;
        return (
          <div key={id} className={stack(1)}>
            <p>{startsAt ? shortMoment(startsAt) : 'Waiting for them to pick a time'}</p>
            <p className={caption}>
              {[title, `${minutes} min`, interviewers.map(({ name }) => name).join(', ')]
                .filter(Boolean)
                .join(' · ')}
            </p>
            {!isOver && (
              <div className={row(1.5)}>
                {startsAt && link && (
                  <a
                    className={buttonClass({ variant: 'secondary', isSmall: true })}
                    href={link}
                    target="_blank"
                    rel="noopener noreferrer"
                  >
                    Join
                  </a>
                )}
                {mayChange && (
                  <>
                    <DialogButton
                      isSmall
                      dialog={(onClose) => <TimeDialog {...{ interview, onChange, onClose }} />}
                    >
                      {startsAt ? 'Reschedule' : 'Set the time'}
                    </DialogButton>
                    <DialogButton
                      isSmall
                      variant="text"
                      label="Cancel the interview"
                      dialog={(onClose) => <CancelDialog {...{ interview, onChange, onClose }} />}
                    >
                      Cancel
                    </DialogButton>
                  </>
                )}
              </div>
            )}
          </div>
        );
      })}
    </div>
  );
}
