import type { Recommendation } from '../../../../core/contract/hiring-vocabulary.js';
import type { Scorecard } from '../../../../core/contract/schemas/scorecards.js';
import type { Tone } from '../../../../ui/primitives/badge.js';

export const RECOMMENDATION_NAMES: Record<Recommendation, { label: string; tone: Tone }> = {
  'strong-no': { label: 'Strong no', tone: 'danger' },
  no: { label: 'No', tone: 'warning' },
  yes: { label: 'Yes', tone: 'accent' },
  'strong-yes': { label: 'Strong yes', tone: 'accent' },
};

export const SCORE_NAMES = { 1: 'Poor', 2: 'Mixed', 3: 'Good', 4: 'Excellent' } as const;

export function assessorName({ assessor }: Scorecard): string {
  return assessor?.name ?? 'A former colleague';
}

export function standingOf({ verdict, submittedAt, isLate }: Scorecard): { label: string; tone: Tone } {
  if (verdict) return RECOMMENDATION_NAMES[verdict.recommendation];
  return submittedAt
    ? { label: 'Submitted', tone: 'neutral' }
    : isLate
      ? { label: 'Late', tone: 'danger' }
      : { label: 'Waiting', tone: 'neutral' };
}
