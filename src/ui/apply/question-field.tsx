import type { ReactElement } from 'react';
import type { Question } from '../../core/contract/schemas/job-fields.js';
import type { Answer } from '../../core/domain/answers.js';
import { useAllMessages } from '../messages/use-all-messages.js';
import { CheckboxGroup, RadioGroup } from '../primitives/choices.js';
import { TextArea, TextField } from '../primitives/text-field.js';

export interface QuestionFieldProps {
  question: Question;
  answer: Answer;
  error: string | undefined;
  onChange: (answer: Answer) => void;
}

export function QuestionField({ question, answer, error, onChange }: QuestionFieldProps): ReactElement {
  const { t } = useAllMessages();
  const field = {
    name: `answers.${question.id}`,
    label: question.label,
    isOptional: !question.required,
    error,
  };
  const options = (question.options ?? []).map((value) => ({ value, label: value }));
  const text = typeof answer === 'string' ? answer : '';

  switch (question.kind) {
    case 'text':
      return <TextField {...field} value={text} onChange={onChange} />;
    case 'long-text':
      return <TextArea {...field} value={text} onChange={onChange} />;
    case 'one-of':
      return <RadioGroup {...field} options={options} value={text} onChange={onChange} />;
    case 'many-of':
      return (
        <CheckboxGroup
          {...field}
          options={options}
          value={Array.isArray(answer) ? answer : []}
          onChange={onChange}
        />
      );
    case 'yes-no':
      return (
        <RadioGroup
          {...field}
          isInline
          options={[
            { value: 'true', label: t.yes },
            { value: 'false', label: t.no },
          ]}
          value={String(answer)}
          onChange={(chosen) => onChange(chosen === 'true')}
        />
      );
  }
}
