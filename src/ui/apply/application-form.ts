import type { FieldErrors } from '../../core/contract/errors.js';
import { MAX_RESUME_BYTES } from '../../core/contract/limits.js';
import type { Answers } from '../../core/contract/schemas/applications.js';
import type { Question } from '../../core/contract/schemas/job-fields.js';
import { answerProblem, answerTo } from '../../core/domain/answers.js';
import type { AllMessages } from '../messages/use-all-messages.js';

export interface ApplicationValues {
  firstName: string;
  lastName: string;
  email: string;
  phone: string;
  coverLetter: string;
  /** A file that was just chosen, or one that the server already has. */
  resume: File | { id: string; name: string } | null;
  answers: Answers;
  /** The same at every try, so that the application arrives once. */
  clientId: string;
}

export function emptyApplication(known: Partial<ApplicationValues>): ApplicationValues {
  // `randomUUID` is missing on pages that are served without TLS.
  const clientId = crypto.getRandomValues(new Uint32Array(4)).join('-');
  return {
    firstName: '',
    lastName: '',
    email: '',
    phone: '',
    coverLetter: '',
    resume: null,
    answers: {},
    clientId,
    ...known,
  };
}

export function looksLikeEmail(typed: string): boolean {
  return /^\s*[^\s@]+@[^\s@]+\s*$/.test(typed);
}

/** What can be found wrong before a code is mailed. The server checks it all again. */
export function applicationErrors(
  { firstName, email, resume, answers }: ApplicationValues,
  questions: Question[],
  t: AllMessages,
): FieldErrors {
  const errors: FieldErrors = {};
  if (!firstName.trim()) errors.firstName = t.required;
  if (!looksLikeEmail(email)) errors.email = t.emailInvalid;
  if (!resume) errors.file = t.resumeMissing;
  if (resume instanceof File && (resume.size === 0 || resume.size > MAX_RESUME_BYTES))
    errors.file = t.resumeRefused;
  for (const question of questions) {
    const problem = answerProblem(question, answerTo(question, answers));
    if (problem) errors[`answers.${question.id}`] = problem === 'too-long' ? t.tooLong : t.required;
  }
  return errors;
}
