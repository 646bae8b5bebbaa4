import { MAX_ENTRIES } from '../../../core/contract/profile-vocabulary.js';
import type { DocumentContent } from '../files/index.js';
import { findDates } from './dates.js';
import type { Findings } from './draft.js';
import { entryLines } from './entry-lines.js';
import { findName } from './find-name.js';
import {
  isTitleLike,
  joinWrapped,
  type Line,
  piecesOf,
  textLines,
  tidyLines,
  unwrap,
  wordCount,
} from './lines.js';
import { pageLines } from './page-layout.js';
import { couldName } from './position-names.js';
import { readEducation } from './read-education.js';
import { readPerson } from './read-person.js';
import { readWork } from './read-work.js';
import { type Sections, splitSections } from './sections.js';
import { isLanguage, isRole, urlsIn } from './words.js';

const PROJECT_LABEL = /^(?:tech\w{0,9}(?: stack| used)?|tools|stack|role|description|duration|link|github):/i;
const LEVEL =
  /^(?:native|fluent|mother tongue|bilingual|expert|advanced|proficient|intermediate|conversational|basic|beginner|elementary|comfortable|familiar|good|professional|[ABC][12]|\d{1,2}\+? years?)(?: speaker| proficiency)?$/i;

/** Alone on a line or in a cell, these head a group of skills. In a list, "Databases" is one. */
const SKILL_GROUP =
  /(?<=^|\t)(?:(?:computer |programming )?languages?|programming|technologies|tools|frameworks|libraries|software|(?:cloud )?platforms|operating systems|(?:soft|hard|technical) skills|research areas|certifications|others?|autres|otros|sonstiges)(?=\t|$)/gi;

/** A narrow column breaks even a skill's name. A list or a level under a point is no part of its name. */
function withHangingJoined(lines: Line[]): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const goesOn = line.isHanging && !/[,;:|]/.test(line.text) && !LEVEL.test(line.text);
    const above = goesOn ? joined.pop() : undefined;
    joined.push(above ? { ...above, text: joinWrapped(above.text, line.text) } : line);
  }
  return joined;
}

function readSkills(lines: Line[]): string[] {
  return withHangingJoined(lines)
    .map(({ text, lead }) =>
      lead && !lead.includes(',') && text.includes(',') && text.startsWith(`${lead} `)
        ? text.slice(lead.length)
        : text,
    )
    .filter(
      (line) =>
        !/^\d\d?[.)] /.test(line) && (line.split(',').length > 3 || !/(?:\b\p{Ll}{2,20} ){4}/u.test(line)),
    )
    .flatMap((line) =>
      line
        .replace(/: ([^:,\t]{1,30})/g, (whole, after: string) => (LEVEL.test(after) ? '' : whole))
        .replace(/(?<=^|\t)[^:,\t]{1,40}:(?!\/)|^[^\t,]{1,30}\t(?=[^\t]{1,40},)/, '')
        .replace(SKILL_GROUP, '')
        .split(/[\t|•·,;()]| [/–—-] /),
    )
    .map((skill) => skill.trim().replace(/^(?:and|[–-]) |^[^:]{1,30}:(?: |$)|\.$/g, ''))
    .filter((skill) => /\p{L}/u.test(skill) && wordCount(skill) <= 5 && !LEVEL.test(skill));
}

function readLanguages(lines: string[]): Findings['languages'] {
  const entries = lines
    .flatMap((line) => line.split(/[|•·;]|,(?![^(]{0,60}\))/, MAX_ENTRIES))
    .map((entry) => {
      const [name, ...level] = entry
        .split(/[\t:()–—]| - /)
        .map((part) => part.trim())
        .filter(Boolean);
      return { name, level: [...new Set(level)].join(', ') };
    });
  const languages: Findings['languages'] = [];
  for (const { name = '', level } of entries) {
    const [word = '', ...more] = name.split(' ');
    const last = languages.at(-1);
    if (isLanguage(name)) languages.push({ name, level });
    else if (isLanguage(word))
      languages.push({ name: word, level: [more.join(' '), level].filter(Boolean).join(', ') });
    else if (isLanguage(level)) languages.push({ name: level, level: name });
    else if (last && !last.level && LEVEL.test(name)) last.level = name;
  }
  return [...new Map(languages.map((language) => [language.name, language])).values()];
}

/** A line that looks like the first one's title starts a project, unless it only adds dates or a link to the one above. */
function readProjects(lines: Line[]): Findings['projects'] {
  const blocks: { head: string; body: string[] }[] = [];
  for (const line of lines) {
    const [block, { text }] = [blocks.at(-1), line];
    const [title = ''] = piecesOf(text.replace(': ', '\t'));
    const looksLikeFirst = line.style === lines[0]?.style && isTitleLike(text) && !text.endsWith(':');
    if (block?.body.length === 0 && piecesOf(findDates(text)?.rest ?? text).length === urlsIn(text).length)
      block.head += `\t${text}`;
    else if (block && !(looksLikeFirst && couldName({ ...line, text: title }) && !PROJECT_LABEL.test(text)))
      block.body.push(text);
    else blocks.push({ head: text, body: [] });
  }
  return blocks.map(({ head, body }) => {
    const { rest = head, ...dates } = findDates(head) ?? {};
    const [link] = [head, ...body].flatMap(urlsIn);
    const [title, ...more] = piecesOf(
      rest.replace(/^(?:\d\d?[.)]|Project \d:) /, '').replace(': ', '\t'),
    ).filter((piece) => piece !== link);
    return { title, link, ...dates, description: unwrap([more.join(', '), ...body].filter(Boolean)) };
  });
}

/** With no heading that is known for them, positions are those entries that have a role, a company and a span. */
function readUnheadedWork({ top, unknown }: Sections, nameLine?: Line): Findings['work'] {
  return readWork(unknown.length > 0 ? unknown : top.filter((line) => line !== nameLine))
    .filter(
      ({ title, company, startDate, endDate }) => isRole(title ?? '') && company && startDate !== endDate,
    )
    .map((entry) => ({
      ...entry,
      doubt: 'It stands under no heading such as “Experience”, so it may not be a job.',
    }));
}

function linesOf({ text, pages, paragraphs }: DocumentContent): Line[] {
  if (pages) return pageLines(pages);
  return paragraphs?.map((paragraph) => ({ ...paragraph, isSetApart: false })) ?? textLines(text);
}

/** A best guess from the layouts that résumés commonly have. The person corrects it before it is saved. */
export function readDocument(content: DocumentContent): Findings {
  const lines = tidyLines(linesOf(content));
  const name = findName(lines);
  const sections = splitSections(lines, name?.line);
  return {
    ...readPerson(sections, name),
    skills: readSkills(sections.skills),
    work: sections.work.length > 0 ? readWork(sections.work) : readUnheadedWork(sections, name?.line),
    education: readEducation(entryLines(sections.education).map(({ text }) => text)),
    languages: readLanguages(sections.languages.map(({ text }) => text)),
    projects: readProjects(entryLines(sections.projects)),
  };
}
