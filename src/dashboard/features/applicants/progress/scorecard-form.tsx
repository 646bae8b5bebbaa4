import type { ReactElement } from 'react';
import { type Recommendation, RECOMMENDATIONS } from '../../../../core/contract/hiring-vocabulary.js';
import { submitScorecard } from '../../../../core/contract/routes/scorecards.js';
import type { Scorecard } from '../../../../core/contract/schemas/scorecards.js';
import { Button } from '../../../../ui/primitives/button.js';
import { RadioGroup } from '../../../../ui/primitives/choices.js';
import { Form } from '../../../../ui/primitives/form.js';
import { SelectField } from '../../../../ui/primitives/select-field.js';
import { TextArea } from '../../../../ui/primitives/text-field.js';
import { fieldErrors } from '../../../../ui/primitives/use-form.js';
import { stack } from '../../../../ui/styles/layout.js';
import { api } from '../../../app/session.js';
import { toast } from '../../../app/toasts.js';
import { useKeptForm } from '../../../components/forms/use-kept-form.js';
import { RECOMMENDATION_NAMES, SCORE_NAMES } from './scorecard-words.js';

const NO_SCORES: Record<string, string | undefined> = {};

const SKIPPED = 'skipped';
const SCORE_OPTIONS = [
  ...Object.entries(SCORE_NAMES).map(([value, label]) => ({ value, label })),
  { value: SKIPPED, label: 'Not assessed' },
];

export function ScorecardForm({
  scorecard: { id, criteria, stage },
  onChange,
}: {
  scorecard: Scorecard;
  onChange: () => void;
}): ReactElement {
  const form = useKeptForm(`scorecard:${id}`, {
    scores: NO_SCORES,
    recommendation: '' as Recommendation | '',
    comment: '',
  });
  const { scores } = form.values.value;
  const scoreOf = (criterion: string): string =>
    (Object.hasOwn(scores, criterion) && scores[criterion]) || '';

  async function submit({ recommendation, comment }: typeof form.values.value): Promise<void> {
    const missing = criteria.flatMap((criterion, index): [string, string][] =>
      scoreOf(criterion) ? [] : [[`ratings.${index}`, 'Choose one.']],
    );
    if (missing.length > 0 || !recommendation)
      throw fieldErrors({
        ...Object.fromEntries(missing),
        ...(!recommendation && { recommendation: 'Choose a recommendation.' }),
      });
    const ratings = criteria.map((criterion) => ({
      criterion,
      score: ([1, 2, 3, 4] as const).find((score) => String(score) === scoreOf(criterion)) ?? null,
    }));
    await api.call(submitScorecard, { id, recommendation, ratings, comment }).finally(onChange);
    form.draft.discard();
    toast.success('Your scorecard is submitted.');
  }

  return (
    <div className={stack(2)} data-follows-resume>
      <h3>Your scorecard{stage && `: ${stage.name}`}</h3>
      <Form
        form={form}
        className={stack(3)}
        onSubmit={submit}
        actions={
          <Button type="submit" variant="primary" isBusy={form.isBusy.value}>
            Submit scorecard
          </Button>
        }
      >
        {criteria.map((criterion, index) => (
          <SelectField
            key={criterion}
            label={criterion}
            emptyLabel="Choose"
            options={SCORE_OPTIONS}
            value={scoreOf(criterion)}
            error={form.errorAt(`ratings.${index}`)}
            onChange={(score) =>
              form.field('scores', `ratings.${index}`).onChange({ ...scores, [criterion]: score })
            }
          />
        ))}
        <RadioGroup
          {...form.field('recommendation')}
          name={`recommendation-${id}`}
          label="Should they go on?"
          options={RECOMMENDATIONS.toReversed().map((value) => ({
            value,
            label: RECOMMENDATION_NAMES[value].label,
          }))}
        />
        <TextArea
          {...form.field('comment')}
          label="What you noticed"
          isOptional
          hint="The candidate never sees it. Once submitted it is final, and you see the others'."
        />
      </Form>
    </div>
  );
}
