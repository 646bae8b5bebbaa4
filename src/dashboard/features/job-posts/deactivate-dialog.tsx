import type { ReactElement } from 'react';
import { DEFAULT_REPLY_WITHIN_DAYS } from '../../../core/contract/limits.js';
import type { Reply } from '../../../core/contract/route.js';
import { answerAllApplicants } from '../../../core/contract/routes/applications.js';
import { deactivateJob } from '../../../core/contract/routes/jobs.js';
import type { CompanyJob } from '../../../core/contract/schemas/jobs.js';
import { RadioGroup } from '../../../ui/primitives/choices.js';
import { useForm } from '../../../ui/primitives/use-form.js';
import { useRequest } from '../../../ui/primitives/use-request.js';
import { api } from '../../app/session.js';
import { DecisionMessage, loadTemplates } from '../../components/decision-message.js';
import { FormDialog } from '../../components/form-dialog.js';
import { counted } from '../../components/hiring-words.js';

export interface DeactivateDialogProps {
  job: CompanyJob;
  onDeactivated: () => void;
  onAnswered: (decision: Reply<'answerAllApplicants'>['decision']) => void;
  onClose: () => void;
}

export function DeactivateDialog({
  job,
  onDeactivated,
  onAnswered,
  onClose,
}: DeactivateDialogProps): ReactElement {
  const form = useForm<{ when: 'now' | 'later'; message?: string }>({ when: 'later' });
  const { data: templates } = useRequest(loadTemplates);
  const { when, message = templates?.rejected ?? '' } = form.values.value;
  const replyTime = counted(job.replyWithinDays ?? DEFAULT_REPLY_WITHIN_DAYS, 'day');

  // The job closes first, so that nobody applies between the two and goes unanswered.
  async function deactivate(): Promise<void> {
    await api.call(deactivateJob, { jobId: job.id });
    try {
      if (when === 'later') return;
      const { decision } = await api.call(answerAllApplicants, { jobId: job.id, message });
      if (decision.count > 0) onAnswered(decision);
    } finally {
      onDeactivated();
    }
  }

  return (
    <FormDialog
      title="Deactivate this job?"
      subtitle={job.title}
      submitLabel={when === 'now' ? 'Deactivate and answer' : 'Deactivate'}
      form={form}
      onSubmit={deactivate}
      onClose={onClose}
    >
      <p>It leaves search and your sites at once. You keep its applicants, and can activate it again.</p>
      {job.undecidedCount > 0 && (
        <RadioGroup
          {...form.field('when')}
          label={`${counted(job.undecidedCount, 'applicant')} still waiting for a decision`}
          options={[
            {
              value: 'now',
              label: 'Answer them all now',
              hint: 'Rejects everyone who is new or shortlisted, with your message.',
            },
            {
              value: 'later',
              label: 'Decide later',
              hint: `After ${replyTime} we tell those still undecided that the job has closed.`,
            },
          ]}
        />
      )}
      {when === 'now' && (
        <DecisionMessage
          {...form.field('message')}
          value={message}
          status="rejected"
          example={{ firstName: 'Alex', job: job.title, company: job.company.name }}
        />
      )}
    </FormDialog>
  );
}
