import { type ReactElement, useState } from 'react';
import { Button } from '../../../../ui/primitives/button.js';
import { Checkbox } from '../../../../ui/primitives/choices.js';
import { Field } from '../../../../ui/primitives/field.js';
import { css, cx } from '../../../../ui/styles/css.js';
import { stack } from '../../../../ui/styles/layout.js';
import { caption } from '../../../../ui/styles/text.js';
import { space } from '../../../../ui/styles/tokens.js';

const SHOWN_AT_FIRST = 6;

const options = css({
  '& label>span': { flex: 1 },
  '& small': { float: 'right', margin: '.15em 0 0 8px', fontVariantNumeric: 'tabular-nums' },
  '& button': { justifySelf: 'start', marginLeft: space(-2) },
  '@media (pointer:coarse)': { '& label': { paddingBlock: space(1) } },
});

export interface FacetOption {
  value: string;
  label: string;
  count?: string;
}

export interface FacetGroupProps {
  label: string;
  choices: FacetOption[];
  chosen: string[];
  /** Makes the choices radio buttons of this name. */
  radioName?: string;
  onToggle: (value: string, isChosen: boolean) => void;
}

export function FacetGroup({
  label,
  choices,
  chosen,
  radioName,
  onToggle,
}: FacetGroupProps): ReactElement | null {
  const [showsAll, setShowsAll] = useState(false);
  if (choices.length === 0) return null;
  const shown = choices.filter(
    ({ value }, index) => showsAll || index < SHOWN_AT_FIRST || chosen.includes(value),
  );
  return (
    <Field label={label} isGroup>
      {() => (
        <div className={cx(stack(1), options)}>
          {shown.map((choice) => (
            <Checkbox
              key={choice.value}
              type={radioName ? 'radio' : 'checkbox'}
              name={radioName}
              label={
                <>
                  {choice.label} <small className={caption}>{choice.count}</small>
                </>
              }
              value={chosen.includes(choice.value)}
              onChange={(isChosen) => onToggle(choice.value, isChosen)}
            />
          ))}
          {choices.length > SHOWN_AT_FIRST && (
            <Button variant="text" isSmall onClick={() => setShowsAll(!showsAll)}>
              {showsAll ? 'Show fewer' : `Show all ${choices.length}`}
            </Button>
          )}
        </div>
      )}
    </Field>
  );
}
