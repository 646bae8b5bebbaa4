import type { Plan } from './reconcile.js';

/** The rows that fit where the company may have `room` more active jobs. A row that opens no job always does. */
export function withinLimit(plans: Plan[], room: number): Plan[] {
  const opens = ({ result, draft, changes }: Plan): boolean =>
    (result === 'created' ? draft.columns.status : changes.status) === 'active';
  let left = room + plans.filter(({ changes }) => changes.status === 'inactive').length;
  return plans.filter((plan) => !opens(plan) || left-- > 0);
}
