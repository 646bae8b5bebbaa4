import type { JobHold } from '../../../core/contract/operator-vocabulary.js';
import type { Tone } from '../../../ui/primitives/badge.js';

/** The label of each hold, and the `meaning` that the job's company is shown. */
export const HOLDS: Record<JobHold, { name: string; tone: Tone; meaning: string }> = {
  suspended: { name: 'Suspended', tone: 'danger', meaning: 'It is hidden until an operator restores it.' },
  'owner-suspended': {
    name: 'Owner suspended',
    tone: 'danger',
    meaning: 'It is hidden while the account of your company’s owner is suspended.',
  },
  'awaiting-approval': {
    name: 'Waiting for approval',
    tone: 'warning',
    meaning: 'An operator checks it before it goes public. We will mail you the outcome.',
  },
  declined: {
    name: 'Not approved',
    tone: 'danger',
    meaning: 'It is hidden because an operator did not approve your company.',
  },
};
