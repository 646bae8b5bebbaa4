import { type ReactElement, useState } from 'react';
import { Button } from '../primitives/button.js';
import { choiceClass } from '../primitives/choices.js';
import { Field } from '../primitives/field.js';
import { useVisit } from '../public/visit.js';
import { css, cx } from '../styles/css.js';
import { stack } from '../styles/layout.js';
import { caption } from '../styles/text.js';
import { space } from '../styles/tokens.js';

const SHOWN_AT_FIRST = 6;

const options = css({
  '& label>span': { flex: 1 },
  '& small': { float: 'right', margin: '.15em 0 0 8px', fontVariantNumeric: 'tabular-nums' },
  '& button': { justifySelf: 'start', marginLeft: space(-2) },
  '@media (scripting:none)': { '& noscript': { display: 'contents' }, '& button': { display: 'none' } },
  '@media (pointer:coarse)': { '& label': { paddingBlock: space(1) } },
});

export interface FacetOption {
  value: string;
  label: string;
  count?: string;
}

export interface FacetGroupProps {
  label: string;
  /** As the search's address has it, so that a form can be sent without script. */
  name: string;
  choices: FacetOption[];
  chosen: string[];
  isRadio?: boolean;
  onToggle: (value: string, isChosen: boolean) => void;
}

export function FacetGroup({
  label,
  name,
  choices,
  chosen,
  isRadio,
  onToggle,
}: FacetGroupProps): ReactElement | null {
  const { words, isDrawn } = useVisit();
  const [showsAll, setShowsAll] = useState(false);
  if (choices.length === 0) return null;
  const shown = choices.filter(
    ({ value }, index) => showsAll || index < SHOWN_AT_FIRST || chosen.includes(value),
  );
  const optionOf = ({ value, label: text, count }: FacetOption): ReactElement => (
    <label key={value} className={choiceClass}>
      <input
        {...{ name, value }}
        type={isRadio ? 'radio' : 'checkbox'}
        checked={chosen.includes(value)}
        onChange={({ currentTarget }) => onToggle(value, currentTarget.checked)}
      />
      <span>
        {text} <small className={caption}>{count}</small>
      </span>
    </label>
  );
  return (
    <Field label={label} isGroup>
      {() => (
        <div className={cx(stack(1), options)}>
          {shown.map(optionOf)}
          {isDrawn && shown.length < choices.length && (
            <noscript>{choices.filter((choice) => !shown.includes(choice)).map(optionOf)}</noscript>
          )}
          {choices.length > SHOWN_AT_FIRST && (
            <Button variant="text" isSmall onClick={() => setShowsAll(!showsAll)}>
              {showsAll ? words.showFewer : words.showAll(choices.length)}
            </Button>
          )}
        </div>
      )}
    </Field>
  );
}
