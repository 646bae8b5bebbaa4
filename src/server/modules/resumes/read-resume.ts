import type { Reply } from '../../../core/contract/route.js';
import { MAX_RESUME_TEXT_LENGTH } from '../../../core/domain/applicant-search.js';
import { findContactDetails } from '../../../core/domain/contact-details.js';
import type { Context } from '../../context.js';
import { type RateLimit, spend } from '../../platform/rate-counters.js';
import { notFound, Refusal } from '../../refusal.js';
import { type DocumentContent, extractResume, findFile } from '../files/index.js';
import { draftFrom } from './draft.js';
import { readDocument } from './read-document.js';
import { foreignSections, readJsonResume, unreadSections } from './read-json-resume.js';

const READINGS_PER_PERSON: RateLimit = { what: 'résumés to read', max: 100, perSeconds: 3600 };

/** Room for a JSON Resume that embeds its photo. */
const MAX_TEXT_LENGTH = 2_000_000;
const LOOKS_LIKE_JSON = /^\{|^\[\s{0,40}[{["]|^```json|"(basics|work)" ?: ?[[{]/;

type Reading = Reply<'readResume'>;

function unreadable(message: string): Refusal {
  return new Refusal('unsupported_file', message, { file: message });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec((error as Error).message)?.[1];
    const where = position ? ` near line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw unreadable(`This is not valid JSON${where}. Correct the file and choose it again.`);
  }
}

function fromJsonResume(text: string): Reading {
  const json = parseJson(text);
  const { draft, warnings } = draftFrom(readJsonResume(json));
  if (Object.keys(draft).length === 0)
    throw unreadable('This is not a JSON Resume: it holds no JSON Resume sections, such as basics or work.');
  const foreign = foreignSections(json).join(', ');
  if (foreign && !draft.work)
    warnings.unshift(
      `This file is not a JSON Resume, so only a part of it was read. Left out: ${foreign}. Export it as JSON Resume or PDF to have it read whole.`,
    );
  else if (foreign) warnings.push(`These are not part of JSON Resume, and were left out: ${foreign}.`);
  const unread = unreadSections(json);
  if (unread.length > 0) warnings.push(`A profile has no place for: ${unread.join(', ')}.`);
  return { format: 'json-resume', draft, warnings };
}

export function readResumeText(text: string, layout: Omit<DocumentContent, 'text'> = {}): Reading {
  if (!text)
    throw unreadable(
      'No text can be read from this file. It may be a scan, damaged or locked by a password.',
    );
  // JSON that was pasted from a chat or a page often comes inside a code fence.
  if (LOOKS_LIKE_JSON.test(text)) return fromJsonResume(text.replace(/^```\w*$/gm, ''));
  const { draft, warnings, unsure } = draftFrom(readDocument({ text, ...layout }));
  if (!draft.work)
    warnings.push('No work history was found. It is looked for under a heading such as “Experience”.');
  return { format: 'document', draft, warnings, ...(Object.keys(unsure).length > 0 && { unsure }) };
}

/** An employer reads someone else's résumé, and so gets the address in it too. */
export async function readResume(
  context: Context,
  { userId, companyId }: { userId: string; companyId?: string | null },
  fileId: string,
): Promise<Reading> {
  const file = await findFile(context, fileId);
  if (file?.ownerId !== userId || file.purpose !== 'resume') throw notFound('résumé');
  await spend(context, READINGS_PER_PERSON, userId);
  const { text, ...layout } = await extractResume(context, file, MAX_TEXT_LENGTH);
  if (!companyId) return readResumeText(text, layout);
  const email = findContactDetails(text.slice(0, MAX_RESUME_TEXT_LENGTH)).find(
    ({ kind }) => kind === 'email',
  )?.text;
  return { ...readResumeText(text, layout), email };
}
