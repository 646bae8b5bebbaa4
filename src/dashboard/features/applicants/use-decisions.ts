import { useState } from 'react';
import { asApiError } from '../../../core/api/api-error.js';
import type { Reply } from '../../../core/contract/route.js';
import { decideApplicants, undoDecision } from '../../../core/contract/routes/applications.js';
import type { Applicant } from '../../../core/contract/schemas/applications.js';
import type { ApplicationStatus } from '../../../core/contract/vocabulary.js';
import type { ApplicantReview, Change } from '../../../core/stores/applicant-review.js';
import { api } from '../../app/session.js';
// Reviewing goes on without a connection, so what tells of a lost decision must be loaded already.
import '../../app/toast-area.js';
import { toast, toastError } from '../../app/toasts.js';
import { counted, STATUS_NAMES } from '../../components/hiring-words.js';
import { reportLateUndo, secondsToUndo, type Undoable } from '../../components/undo-bar.js';
import { nameOf } from './applicant-words.js';
import type { Group } from './use-applicant-view.js';
import type { Place } from './use-place.js';

interface Made extends Undoable {
  before: Map<string, ApplicationStatus>;
  sent: Promise<Reply<'decideApplicants'>>;
}

export interface Decisions {
  latest: Undoable | undefined;
  /** Rejects where the decision could not be saved. It is then no longer shown. */
  decide: (applicants: Applicant[], status: ApplicationStatus, message?: string) => Promise<void>;
  /** As `decide`, with a failure shown in a toast. */
  decideAtOnce: (applicants: Applicant[], status: ApplicationStatus) => void;
  undo: () => void;
}

export function whoIs(applicants: Applicant[]): string {
  return applicants.length === 1 && applicants[0]
    ? nameOf(applicants[0])
    : counted(applicants.length, 'applicant');
}

export function useDecisions(review: ApplicantReview, place: Place, group: Group): Decisions {
  const [made, setMade] = useState<Made[]>([]);
  const forget = (entry: Made): void => setMade((all) => all.filter((other) => other !== entry));

  async function decide(applicants: Applicant[], status: ApplicationStatus, message?: string): Promise<void> {
    const moving = applicants.filter((applicant) => applicant.status !== status);
    if (moving.length === 0) return;
    const before = new Map(moving.map((applicant) => [applicant.id, applicant.status]));
    const ids = [...before.keys()];

    if (place.current && before.has(place.current.id)) {
      const next = [...place.beyond(1), ...(group === 'all' ? [] : place.beyond(-1))].find(
        ({ id }) => !before.has(id),
      );
      if (next || group !== 'all') place.open(next?.id ?? null);
    }
    const entry: Made = {
      text:
        status === 'new'
          ? `Moved ${whoIs(moving)} back to New.`
          : `${STATUS_NAMES[status]} ${whoIs(moving)}.`,
      at: Date.now(),
      before,
      sent: review.save(
        ids,
        (applicant) => ({ ...applicant, status }),
        () => api.call(decideApplicants, { ids, status, message }),
      ),
    };
    setMade((all) => [...all.filter((other) => secondsToUndo(other) > 0), entry]);
    await entry.sent.catch((error: unknown) => {
      forget(entry);
      throw error;
    });
  }

  function undo(): void {
    const entry = made.at(-1);
    if (!entry || secondsToUndo(entry) <= 0) return;
    forget(entry);
    const ids = [...entry.before.keys()];
    const restore: Change = (applicant) => ({
      ...applicant,
      status: entry.before.get(applicant.id) ?? applicant.status,
    });
    review
      .save(ids, restore, async () => api.call(undoDecision, { id: (await entry.sent).decision.id }))
      .then(reportLateUndo, toastError);
    if (ids.length === 1 && ids[0]) place.open(ids[0]);
  }

  return {
    latest: made.at(-1),
    decide,
    decideAtOnce: (applicants, status) =>
      void decide(applicants, status).catch((error: unknown) =>
        toast.error(`The decision on ${whoIs(applicants)} was not saved. ${asApiError(error).message}`, {
          autoClose: false,
        }),
      ),
    undo,
  };
}
