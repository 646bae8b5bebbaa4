import { useEffect, useEffectEvent } from 'react';
import { ApiError } from '../../../core/api/api-error.js';
import { UnknownOutcome } from '../../../core/api/safe-repeats.js';
import { decideApplicants } from '../../../core/contract/routes/applications.js';
import type { Applicant, Decision } from '../../../core/contract/schemas/applications.js';
import type { Stage } from '../../../core/contract/schemas/stages.js';
import type { ApplicationStatus } from '../../../core/contract/vocabulary.js';
import { STATUS_NAMES } from '../../../core/messages/application-status.js';
import type { ApplicantReview } from '../../../core/stores/applicant-review.js';
import { api, useUser } from '../../app/session.js';
import '../../app/toast-area.js';
import { toast, toastUnsaved } from '../../app/toasts.js';
import { counted } from '../../components/hiring/hiring-words.js';
import { offerUndoOfDecision, onUndo, type Undoable } from '../../components/hiring/undoables.js';
import { nameOf } from './applicant-words.js';
import type { Group } from './use-applicant-view.js';
import type { Place } from './use-place.js';

// Reviewing goes on without a connection, so what tells of a lost decision must be loaded already.

export interface Decisions {
  /** Rejects where the decision moved nobody or could not be saved. It is then no longer shown. */
  decide: (
    applicants: Applicant[],
    status: ApplicationStatus,
    message?: string,
    reason?: string,
  ) => Promise<void>;
  /** As `decide`, with a failure shown in a toast. */
  decideAtOnce: (applicant: Applicant, status: ApplicationStatus) => void;
}

export function whoIs(applicants: Applicant[]): string {
  return applicants.length === 1 && applicants[0]
    ? nameOf(applicants[0])
    : counted(applicants.length, 'applicant');
}

function passedOver(status: ApplicationStatus): string {
  return `had already been moved to ${STATUS_NAMES[status]}, or had withdrawn`;
}

function nobodyMoved(status: ApplicationStatus): ApiError {
  return new ApiError(409, { code: 'conflict', message: `They ${passedOver(status)}, so nothing is sent.` });
}

async function send(
  ids: string[],
  status: ApplicationStatus,
  message?: string,
  reason?: string,
): Promise<Decision> {
  const { decision } = await api.call(decideApplicants, { ids, status, message, reason });
  if (decision.count === 0) throw nobodyMoved(status);
  if (decision.count < ids.length)
    toast.warning(`${ids.length - decision.count} of them ${passedOver(status)}. Nothing is sent to them.`);
  return decision;
}

export function useDecisions(
  review: ApplicantReview,
  place: Place,
  group: Group,
  stages: Stage[] = [],
): Decisions {
  const user = useUser();
  const showUndo = useEffectEvent(({ applicationIds, restore }: Undoable, saved: Promise<unknown>) => {
    const undone = new Set(applicationIds);
    const ids = review.$state.get().applicants.flatMap(({ id }) => (undone.has(id) ? id : []));
    // Whoever began the undo reports its failure.
    review.save(ids, restore, () => saved).catch(() => undefined);
    if (undone.size === 1 && ids[0]) place.open(ids[0]);
  });
  useEffect(() => onUndo((undone, saved) => showUndo(undone, saved)), []);

  function openNextAfter(ids: Set<string>): void {
    if (!place.current || !ids.has(place.current.id)) return;
    const next = [...place.beyond(1), ...(group === 'all' ? [] : place.beyond(-1))].find(
      ({ id }) => !ids.has(id),
    );
    if (next || group !== 'all') place.open(next?.id ?? null);
  }

  /** Reading may still work where no reply to a write gets through. */
  async function provesSaved(ids: string[], status: ApplicationStatus): Promise<boolean> {
    await review.reread(ids).catch(() => undefined);
    const latest = new Map(review.$state.get().applicants.map(({ id, history }) => [id, history.at(-1)]));
    return ids.every((id) => latest.get(id)?.event === status && latest.get(id)?.by?.id === user.id);
  }

  async function decide(
    applicants: Applicant[],
    status: ApplicationStatus,
    message?: string,
    reason?: string,
  ): Promise<void> {
    if (applicants.length === 0) throw nobodyMoved(status);
    const ids = applicants.map(({ id }) => id);
    openNextAfter(new Set(ids));
    const stage = status === 'shortlisted' ? stages[0] : undefined;
    const saved = review.save(
      ids,
      (applicant) => ({ ...applicant, status, stageId: stage?.id ?? null }),
      () => send(ids, status, message, reason),
    );
    const moved = applicants.map((one) => ({
      id: one.id,
      name: nameOf(one),
      statusBefore: one.status,
      stageIdBefore: one.stageId,
    }));
    offerUndoOfDecision({ status, stageName: stage?.name ?? null, applicants: moved }, saved);
    await saved.catch(async (error: unknown) => {
      if (!(error instanceof UnknownOutcome && (await provesSaved(ids, status)))) throw error;
    });
  }

  return {
    decide,
    decideAtOnce(applicant, status) {
      if (applicant.status === status) return;
      decide([applicant], status).catch((error: unknown) =>
        toastUnsaved(`The decision on ${nameOf(applicant)}`, error),
      );
    },
  };
}
