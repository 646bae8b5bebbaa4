import { MAX_MESSAGE_LENGTH, MAX_SHORT_ANSWER_LENGTH } from '../contract/limits.js';
import type { Answers } from '../contract/schemas/applications.js';
import type { Question } from '../contract/schemas/job-fields.js';

export type Answer = Answers[string];
export type AnswerProblem = 'missing' | 'too-long' | 'invalid';

export function answerTo(question: Question, answers: Answers): Answer {
  // A question may have the id "constructor".
  return (Object.hasOwn(answers, question.id) ? answers[question.id] : null) ?? null;
}

export function isBlank(answer: Answer): boolean {
  if (typeof answer === 'string') return answer.trim() === '';
  return answer === null || (Array.isArray(answer) && answer.length === 0);
}

export function maxAnswerLength(question: Question): number {
  return question.kind === 'text' ? MAX_SHORT_ANSWER_LENGTH : MAX_MESSAGE_LENGTH;
}

export function answerProblem(question: Question, answer: Answer): AnswerProblem | null {
  if (isBlank(answer)) return question.required ? 'missing' : null;
  const isOption = (value: Answer): boolean => question.options?.some((option) => option === value) ?? false;

  switch (question.kind) {
    case 'yes-no':
      return typeof answer === 'boolean' ? null : 'invalid';
    case 'one-of':
      return isOption(answer) ? null : 'invalid';
    case 'many-of':
      return Array.isArray(answer) && answer.every(isOption) ? null : 'invalid';
    case 'text':
    case 'long-text':
      if (typeof answer !== 'string') return 'invalid';
      return answer.length > maxAnswerLength(question) ? 'too-long' : null;
  }
}
