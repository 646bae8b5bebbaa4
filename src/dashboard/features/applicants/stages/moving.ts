import { ApiError } from '../../../../core/api/api-error.js';
import { decideApplicants } from '../../../../core/contract/routes/applications.js';
import { moveApplicants } from '../../../../core/contract/routes/pipeline.js';
import type { BoardCard } from '../../../../core/contract/schemas/pipeline.js';
import { APPLICATION_STATUSES, type ApplicationStatus } from '../../../../core/contract/vocabulary.js';
import { STATUS_NAMES } from '../../../../core/messages/application-status.js';
import { api } from '../../../app/session.js';
import { offerUndoOfDecision } from '../../../components/hiring/undoables.js';

/** A stage, or a status. */
export interface Target {
  key: string;
  name: string;
}

export type Mover = Pick<BoardCard, 'id' | 'name' | 'status' | 'stageId' | 'isAware'>;

export interface MoveOptions {
  /** For a stage. A status is always told. */
  tell?: boolean;
  message?: string;
  reason?: string;
}

export function statusOfTarget({ key }: Target): ApplicationStatus | undefined {
  return APPLICATION_STATUSES.find((status) => status === key);
}

export function keyOfPlace({ stageId, status }: Pick<Mover, 'stageId' | 'status'>): string {
  return stageId ?? status;
}

export function targetsOf(stages: Target[]): Target[] {
  const ofStatus = (key: ApplicationStatus): Target => ({ key, name: STATUS_NAMES[key] });
  return [
    ofStatus('new'),
    ...(stages.length > 0 ? stages : [ofStatus('shortlisted')]),
    ofStatus('accepted'),
    ofStatus('rejected'),
  ];
}

/** Moves them, and offers to undo it. */
export async function movePeople(
  people: Mover[],
  target: Target,
  { tell, message, reason }: MoveOptions,
): Promise<void> {
  const [ids, status] = [people.map(({ id }) => id), statusOfTarget(target)];
  const sent = status
    ? api.call(decideApplicants, { ids, status, message, reason })
    : api.call(moveApplicants, { ids, stageId: target.key, tell, message: tell ? message : undefined });
  const saved = sent.then(({ decision }) => {
    if (decision.count > 0) return decision;
    throw new ApiError(409, {
      code: 'conflict',
      message: `They are in ${target.name} already, or have withdrawn.`,
    });
  });
  const applicants = people.map((one) => ({
    id: one.id,
    name: one.name,
    statusBefore: one.status,
    stageIdBefore: one.stageId,
  }));
  offerUndoOfDecision(
    { status: status ?? 'shortlisted', stageName: status ? null : target.name, applicants },
    saved,
  );
  await saved;
}
