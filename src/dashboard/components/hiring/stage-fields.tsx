import { Plus } from 'lucide';
import { type ReactElement, useState } from 'react';
import { MAX_STAGE_NAME_LENGTH, MAX_STAGES } from '../../../core/contract/hiring-vocabulary.js';
import type { SentStages, Stage } from '../../../core/contract/schemas/stages.js';
import { numberIn } from '../../../core/domain/typed-number.js';
import { Button } from '../../../ui/primitives/button.js';
import { TextArea, TextField } from '../../../ui/primitives/text-field.js';
import { type BoundField, fieldErrors } from '../../../ui/primitives/use-form.js';
import { css, cx } from '../../../ui/styles/css.js';
import { row, stack } from '../../../ui/styles/layout.js';
import { hairline, radius, space } from '../../../ui/styles/tokens.js';
import { OrderButtons } from '../forms/order-buttons.js';

/** A stage as it stands in a form. Its criteria are one to a line. */
export interface StageValues {
  id: string;
  name: string;
  days: string;
  criteria: string;
}

const SUGGESTED = [
  { name: 'Screening call', days: 4, criteria: ['Motivation', 'Communication'] },
  { name: 'Interview', days: 7, criteria: ['Skills for the role', 'Problem solving', 'Working remotely'] },
  { name: 'Final conversation', days: 3, criteria: [] },
];

const box = cx(stack(3), css({ padding: space(3, 3, 1.5), border: hairline, borderRadius: radius }));
const fields = css({
  display: 'grid',
  gap: space(3),
  '@media (min-width:600px)': { gridTemplateColumns: '1fr 200px' },
});

/** The server takes an id in this form only. */
function newStageId(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('')
    .replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

export function stageValuesOf(stages: SentStages): StageValues[] {
  return stages.map(({ id = newStageId(), name, days, criteria }) => ({
    id,
    name,
    days: String(days ?? ''),
    criteria: criteria.join('\n'),
  }));
}

/** Throws the error of a number that the server would take for none. */
export function stagesIn(values: StageValues[]): Stage[] {
  return values.map(({ id, name, days, criteria }, index) => {
    if (Number.isNaN(numberIn(days)))
      throw fieldErrors({ [`stages.${index}.days`]: 'Write a number such as 5.' });
    return { id, name, days: numberIn(days), criteria: criteria.split('\n').filter((line) => line.trim()) };
  });
}

export interface StageFieldsProps extends BoundField<StageValues[]> {
  errorAt: (path: string) => string | undefined;
  /** What an empty list can start from, in place of our suggestion. */
  template?: Stage[];
}

export function StageFields({
  value: stages,
  onChange,
  errorAt,
  template = [],
}: StageFieldsProps): ReactElement {
  const [addedId, setAddedId] = useState('');

  function add(): void {
    const id = newStageId();
    onChange([...stages, { id, name: '', days: '', criteria: '' }]);
    setAddedId(id);
  }

  return (
    <>
      {stages.map((stage, index) => {
        const bind = (key: keyof StageValues): BoundField<string> => ({
          name: key,
          value: stage[key],
          error: errorAt(`stages.${index}.${key}`),
          onChange: (typed) => onChange(stages.with(index, { ...stage, [key]: typed })),
        });
        return (
          <div key={stage.id} className={box} role="group" aria-label={`stage ${index + 1}`}>
            <div className={fields}>
              <TextField
                {...bind('name')}
                label={`Stage ${index + 1}`}
                maxLength={MAX_STAGE_NAME_LENGTH}
                autoFocus={stage.id === addedId}
              />
              <TextField {...bind('days')} label="Days to answer" isOptional inputMode="numeric" />
            </div>
            <TextArea {...bind('criteria')} label="Scorecard criteria, one to a line" isOptional />
            <div className={row(0, 'end')}>
              <OrderButtons name={`stage ${index + 1}`} list={stages} index={index} onChange={onChange} />
            </div>
          </div>
        );
      })}
      <div className={row()}>
        {stages.length < MAX_STAGES && (
          <Button icon={Plus} onClick={add}>
            Add a stage
          </Button>
        )}
        {stages.length === 0 && (
          <Button
            variant="secondary"
            onClick={() => onChange(stageValuesOf(template.length > 0 ? template : SUGGESTED))}
          >
            Start from {template.length > 0 ? 'our template' : 'a suggestion'}
          </Button>
        )}
      </div>
    </>
  );
}
