import { atom } from 'nanostores';
import { UNDO_SECONDS } from '../../../core/contract/limits.js';
import { listUndoableDecisions, undoDecision } from '../../../core/contract/routes/applications.js';
import type { Decision, UndoableDecision } from '../../../core/contract/schemas/applications.js';
import { STATUS_NAMES } from '../../../core/messages/application-status.js';
import type { Change } from '../../../core/stores/applicant-review.js';
import { api, session } from '../../app/session.js';
import { toast, toastError } from '../../app/toasts.js';
import { counted } from './hiring-words.js';

export interface Undoable {
  /** What was done, as a sentence. */
  text: string;
  applicationIds: string[];
  /** Shows one of those applicants as they were before. */
  restore: Change;
  takeBack: () => Promise<unknown>;
  /** When the offer ends, in milliseconds. It is missing until the server has answered. */
  until?: number;
  decision?: Decision;
}

export type Moves = Pick<UndoableDecision, 'status' | 'stageName' | 'applicants'>;
type UndoListener = (undone: Undoable, saved: Promise<unknown>) => void;

/** The actions that can be undone, oldest first. They outlive a screen, and the server remembers the decisions across a reload. */
export const $undoables = atom<Undoable[]>([]);

const listeners = new Set<UndoListener>();
const writes = { begun: 0, running: 0 };
let undoing: Promise<unknown> = Promise.resolve();

function isOffered({ until = Infinity }: Undoable): boolean {
  return until > Date.now();
}

export function latestOf(undoables: Undoable[]): Undoable | undefined {
  return undoables.findLast(isOffered);
}

function replace(old: Undoable, ...others: Undoable[]): void {
  $undoables.set($undoables.get().flatMap((held) => (held === old ? others : held)));
}

async function takeBackDecision(id: string): Promise<void> {
  const { tooLate } = await api.call(undoDecision, { id });
  if (tooLate > 0)
    toast.warning(
      `Too late for ${counted(tooLate, 'applicant')}: they have been told, moved again or withdrawn.`,
    );
}

function describe({ status, stageName, applicants }: Moves): Omit<Undoable, 'takeBack'> {
  const who = (applicants.length === 1 && applicants[0]?.name) || counted(applicants.length, 'applicant');
  const before = new Map(
    applicants.map(({ id, statusBefore, stageIdBefore }) => [
      id,
      { status: statusBefore, stageId: stageIdBefore },
    ]),
  );
  return {
    text: stageName
      ? `Moved ${who} to ${stageName}.`
      : status === 'new'
        ? `Moved ${who} back to New.`
        : `${STATUS_NAMES[status]} ${who}.`,
    applicationIds: [...before.keys()],
    restore: (applicant) => ({ ...applicant, ...before.get(applicant.id) }),
  };
}

/** Merges in the server's list. It keeps the local order, and any decision that a later local one replaced. */
function merge(held: Undoable[], decisions: UndoableDecision[]): Undoable[] {
  const fresh = new Map(
    decisions.map((decision): [string, Undoable] => [
      decision.id,
      {
        ...describe(decision),
        decision,
        until: Date.now() + decision.secondsLeft * 1000,
        takeBack: () => takeBackDecision(decision.id),
      },
    ]),
  );
  const kept: Undoable[] = [];
  const movedLater = new Set<string>();
  for (const undoable of held.toReversed()) {
    const { decision, applicationIds } = undoable;
    const stays = !decision || applicationIds.some((id) => movedLater.has(id));
    const current = (decision && fresh.get(decision.id)) ?? (stays && undoable);
    if (!current) continue;
    kept.unshift(current);
    if (decision) for (const id of applicationIds) movedLater.add(id);
  }
  return [...kept, ...[...fresh.values()].filter((undoable) => !kept.includes(undoable))];
}

export async function loadUndoables(): Promise<void> {
  const { begun, running } = writes;
  // While writes are pending, the last one to finish fetches the list again.
  if (running > 0) return;
  const reply = await api.call(listUndoableDecisions, {}).catch(() => undefined);
  if (reply && writes.begun === begun) $undoables.set(merge($undoables.get(), reply.decisions));
}

export function forgetUndoables(): void {
  writes.begun += 1;
  $undoables.set([]);
}

function track(write: Promise<unknown>): void {
  writes.begun += 1;
  writes.running += 1;
  void Promise.allSettled([write]).then(() => {
    writes.running -= 1;
    return loadUndoables();
  });
}

/** Offers to undo a write at once. `saved` gives the decision that it made, if it is one. */
export function offerUndo(undoable: Undoable, saved: Promise<Decision | undefined>): void {
  $undoables.set([...$undoables.get().filter(isOffered), undoable]);
  track(
    saved.then(
      (decision) => replace(undoable, { ...undoable, decision, until: Date.now() + UNDO_SECONDS * 1000 }),
      () => replace(undoable),
    ),
  );
}

export function offerUndoOfDecision(moves: Moves, saved: Promise<Decision>): void {
  const takeBack = async (): Promise<void> => takeBackDecision((await saved).id);
  offerUndo({ ...describe(moves), takeBack }, saved);
}

export function undoLatest(): void {
  const latest = latestOf($undoables.get());
  if (!latest) return;
  replace(latest);
  const owner = session.$user.get()?.id;
  // Undos run one at a time, since two decisions on one person can only be undone in order.
  const saved = undoing.then(latest.takeBack);
  undoing = saved.catch((error: unknown) => {
    toastError(error);
    // A failed undo is offered again, but never to the next person at this browser.
    if (latest.until && owner === session.$user.get()?.id) $undoables.set([...$undoables.get(), latest]);
  });
  track(undoing);
  for (const listener of listeners) listener(latest, saved);
}

/** Lets a screen show an undo before it is saved. Returns a function that unsubscribes. */
export function onUndo(listener: UndoListener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
