import { useSignals } from '@preact/signals-react/runtime';
import { Plus } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { QuestionKind } from '../../../core/contract/vocabulary.js';
import { randomId } from '../../../core/domain/random-id.js';
import { Button } from '../../../ui/primitives/button.js';
import { Checkbox } from '../../../ui/primitives/choices.js';
import { Notice } from '../../../ui/primitives/notice.js';
import { type Option, SelectField } from '../../../ui/primitives/select-field.js';
import { TextArea, TextField } from '../../../ui/primitives/text-field.js';
import { css, cx } from '../../../ui/styles/css.js';
import { row, stack } from '../../../ui/styles/layout.js';
import { hairline, radius, space } from '../../../ui/styles/tokens.js';
import { OrderButtons } from '../../components/forms/order-buttons.js';
import { Section } from '../../components/layout/page.js';
import type { SectionProps } from './job-sections.js';
import { hasOptions, type QuestionValues } from './job-values.js';

const KINDS: Option<QuestionKind>[] = [
  { value: 'text', label: 'Short text' },
  { value: 'long-text', label: 'Long text' },
  { value: 'yes-no', label: 'Yes or no' },
  { value: 'one-of', label: 'One of a list' },
  { value: 'many-of', label: 'Several of a list' },
];

const box = cx(stack(3), css({ padding: space(3, 3, 1.5), border: hairline, borderRadius: radius }));
const wording = css({
  display: 'grid',
  gap: space(3),
  '@media (min-width:600px)': { gridTemplateColumns: '1fr 180px' },
});

export function QuestionsSection({ form }: SectionProps): ReactElement {
  useSignals();
  const { value: questions, onChange: setQuestions } = form.field('questions');
  const [addedId, setAddedId] = useState('');
  const listError = form.errors.value.questions;

  function add(): void {
    const id = `q${randomId()}`;
    setQuestions([...questions, { id, kind: 'text', label: '', required: false, options: '' }]);
    setAddedId(id);
  }

  return (
    <Section
      title="Screening questions"
      description="You can filter applicants by their answers to yes-or-no and list questions. After an edit, earlier answers stay with the words that were asked."
    >
      {questions.map((question, index) => {
        const name = `question ${index + 1}`;
        const change = (changes: Partial<QuestionValues>): void =>
          setQuestions(questions.with(index, { ...question, ...changes }));

        return (
          <div key={question.id} className={box} role="group" aria-label={name}>
            <div className={wording}>
              <TextField
                label={`Question ${index + 1}`}
                autoFocus={question.id === addedId}
                value={question.label}
                error={form.errorAt(`questions.${index}.label`)}
                onChange={(label) => change({ label })}
              />
              <SelectField
                label="Answer"
                options={KINDS}
                value={question.kind}
                onChange={(kind) => change({ kind })}
              />
            </div>
            {hasOptions(question) && (
              <TextArea
                label="Options"
                hint="One to a line."
                value={question.options}
                error={form.errorAt(`questions.${index}.options`)}
                onChange={(options) => change({ options })}
              />
            )}
            <div className={row(2, 'space-between')}>
              <div className={row(5)}>
                <Checkbox
                  label="Required"
                  value={question.required}
                  onChange={(required) => change({ required })}
                />
                <Checkbox
                  label="Hide from interviewers"
                  value={Boolean(question.isPrivate)}
                  onChange={(isPrivate) => change({ isPrivate })}
                />
              </div>
              <OrderButtons name={name} list={questions} index={index} onChange={setQuestions} />
            </div>
          </div>
        );
      })}
      {listError && <Notice tone="danger">{listError}</Notice>}
      <div>
        <Button icon={Plus} onClick={add}>
          Add a question
        </Button>
      </div>
    </Section>
  );
}
