import { ArrowRight, CalendarPlus, ClipboardCheck, Handshake } from 'lucide';
import { type ReactElement, useState } from 'react';
import { setRejectionReason } from '../../../../core/contract/routes/pipeline.js';
import type { Applicant } from '../../../../core/contract/schemas/applications.js';
import type { JobSummary } from '../../../../core/contract/schemas/jobs.js';
import type { Offer } from '../../../../core/contract/schemas/offers.js';
import type { JobSetup } from '../../../../core/contract/schemas/pipeline.js';
import { awaitsDecision } from '../../../../core/domain/decisions.js';
import { formatAge } from '../../../../core/messages/job-format.js';
import { css, cx } from '../../../../ui/styles/css.js';
import { row, stack } from '../../../../ui/styles/layout.js';
import { caption } from '../../../../ui/styles/text.js';
import { api } from '../../../app/session.js';
import { toastUnsaved } from '../../../app/toasts.js';
import { DialogButton } from '../../../components/controls/dialog-button.js';
import { shortDay } from '../../../components/hiring/hiring-words.js';
import { nameOf } from '../applicant-words.js';
import { ReasonField } from '../reason-field.js';
import { MoveDialog } from '../stages/move-dialog.js';
import { keyOfPlace, targetsOf } from '../stages/moving.js';
import { AskScorecardsDialog, InterviewDialog } from './asking-dialogs.js';
import { OfferDialog } from './offer-dialog.js';

/** Beside a résumé there is room for one to a row, and equal widths keep those tidy. */
const steps = cx(row(1.5), css({ '&>button': { flex: '1 1 auto', maxWidth: '240px' } }));

export interface NextStepsProps {
  job: JobSummary;
  applicant: Applicant;
  setup: JobSetup;
  latestOffer: Offer | undefined;
  onChange: () => void;
}

function RejectionReason({ applicant: { id, rejectionReason }, onChange }: NextStepsProps): ReactElement {
  const [typed, setTyped] = useState(rejectionReason ?? '');
  function save(): void {
    if (typed.trim() !== (rejectionReason ?? ''))
      api
        .call(setRejectionReason, { id, reason: typed })
        .then(onChange, (error: unknown) => toastUnsaved('The reason', error));
  }
  return <ReasonField name="reason" value={typed} error={undefined} onChange={setTyped} onBlur={save} />;
}

/** Where an applicant stands, and what a manager can do next. */
export function NextSteps(props: NextStepsProps): ReactElement {
  const { job, applicant, setup, latestOffer, onChange } = props;
  const { status, stageId, movedAt, stageReplyBy, rejectionReason } = applicant;
  const targets = targetsOf(setup.stages.map(({ id, name }) => ({ key: id, name })));
  const at = targets.findIndex(({ key }) => key === keyOfPlace(applicant));
  const next = targets[awaitsDecision(applicant) ? Math.max(at, 0) + 1 : 0];
  const asking = { applicant, setup, onChange };

  return (
    <div className={stack(2)}>
      {stageId && (
        <div>
          <h3 dir="auto">{targets[at]?.name}</h3>
          <p className={caption}>
            Since {formatAge(movedAt, 'en')}
            {stageReplyBy && ` · answer by ${shortDay(stageReplyBy)}`}
          </p>
        </div>
      )}
      {status === 'rejected' && <RejectionReason key={rejectionReason} {...props} />}
      <div className={steps}>
        <DialogButton
          isSmall
          variant={stageId ? 'secondary' : 'outline'}
          icon={ArrowRight}
          dialog={(close) => (
            <MoveDialog
              job={job}
              people={[{ ...applicant, name: nameOf(applicant) }]}
              targets={targets}
              initial={next?.key ?? 'new'}
              onMoved={onChange}
              onClose={close}
            />
          )}
        >
          Move to…
        </DialogButton>
        {status !== 'rejected' && (
          <>
            <DialogButton
              isSmall
              icon={CalendarPlus}
              label="Ask for an interview"
              dialog={(close) => <InterviewDialog {...asking} onClose={close} />}
            >
              Interview
            </DialogButton>
            <DialogButton
              isSmall
              icon={ClipboardCheck}
              label="Ask for scorecards"
              dialog={(close) => <AskScorecardsDialog {...asking} onClose={close} />}
            >
              Scorecards
            </DialogButton>
            {status !== 'new' && latestOffer?.status !== 'accepted' && (
              <DialogButton
                isSmall
                icon={Handshake}
                dialog={(close) => (
                  <OfferDialog {...{ job, applicant, onChange }} earlier={latestOffer} onClose={close} />
                )}
              >
                {latestOffer?.status === 'open' ? 'Revise the offer' : 'Make an offer'}
              </DialogButton>
            )}
          </>
        )}
      </div>
    </div>
  );
}
