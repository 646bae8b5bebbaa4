import { findContactDetails } from '../../../core/domain/contact-details.js';
import {
  hasRunningWords,
  isBullet,
  isShouted,
  joinWrapped,
  type Line,
  withoutBullet,
  wordCount,
} from './lines.js';
import { isLevel, namesLanguage } from './read-languages.js';
import { isLanguage } from './words.js';

const GROUP =
  '(?:computer |programming |spoken )?languages?|programming|technologies|tools|frameworks|libraries|softwares?(?:/packages)?|(?:cloud )?platforms|operating systems|' +
  '(?:(?:soft|hard|technical|digital|computer|other) )?skills?|technical|level|research areas|certifications|others?(?: tools)?|autres|otros|sonstiges|sprachen|programmierung|betriebssysteme|idiomas|langues|certificaciones';
/** Alone on a line or in a cell, these head a group of skills. In a list, "Databases" is one. */
const SKILL_GROUP = new RegExp(`(?<=^|\\t)(?:${GROUP})(?=\\t|$)`, 'gi');
/** A table's first cell may stand so near that only a space parts it from its list. */
const GLUED_GROUP = /^(?:Languages|Programming|Technologies|Frameworks) (?!Languages)(?=[A-Z.][^,]*,.*,)/;
const LABEL = /(?<=^|\t)[^:,\t]{1,50}:(?!\/)|^[^\t,]{1,30}\t(?=[^\t]{1,40},)/;
/** What stands under such a label or subheading is no skill. */
const OTHER_LABEL =
  /^(?:interests?|intérêts|interess?e[sn]|hobb(?:ie|y)s|driving licen[cs]e|publica(?:tions|ciones)|referenc(?:es|ias))(?:[:\t]|$)/i;
/** Under "Cuisines:" or "Massage:", Thai is no language. */
const LABEL_FOR_LANGUAGES = /^[^:]*(?:lang|lingu|sprach|idioma|spoken|other|skills)|^[^:]*$/i;
const LEAD_IN =
  /^(?:(?:and|&|[–-]) )?(?:(?:(?:proficien(?:t|cy)|experienced?|skilled|familiar(?:ity)?) (?:in|with)|(?:(?:good|basic|strong|working) )?(?:knowledge|understanding) of|competente en|such as|como) )?/i;
/** How long a skill has been used. */
const YEARS = /(?<!\b(?:than|over|under|about|for|of)) \d\d?\+?(?:y| ?yrs?| years?)$/;
/** Dots that rate a skill. A font may draw the empty ones as an A. */
const RATING = /(?<=^|\t)•[•A]{3,}(?=\t|$)/g;
const SENTENCES =
  /\p{Ll}{3}\. \p{Lu}\p{Ll}+ \p{Ll}|\bI (?:am|have|was|work|\p{Ll}+ed)\b|\bmy \p{Ll}+ \p{Ll}/u;
/** A cover letter, or the place and day of a signature. */
const CLOSING = /^cover letter|^[^,]{2,30}, \d\d?\.? ?(?:\p{L}+ |\d\d?\.)\d{4}\b/iu;
/** In a narrow column, a line that reaches the edge is as often a whole list. */
const LEAST_WRAPPED_LENGTH = 60;

function goesOn({ text: above }: Line, { text, isHanging, followsFullLine, isSetApart }: Line): boolean {
  if (/\p{L}-$/u.test(above.slice(-2))) return /^\p{Ll}/u.test(text);
  // A list or a level under a point is no part of its name.
  if (isHanging && !/[,;:|]/.test(text) && !isLevel(text)) return true;
  if (!followsFullLine || isSetApart || above.length < LEAST_WRAPPED_LENGTH) return false;
  return above.includes(', ') && /[\p{L}&]/u.test(above.slice(-1)) && !/^[^,]*:/.test(text);
}

/** A column's edge breaks even a skill's name. */
function withWrappedJoined(lines: Line[]): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const above = joined.at(-1);
    if (above && goesOn(above, line)) above.text = joinWrapped(above.text, line.text);
    else joined.push({ ...line });
  }
  return joined;
}

/** The sender's address may follow the last section too, at the page's foot. */
function beforeOtherMatter(lines: Line[]): Line[] {
  const end = lines.findIndex(({ text, style, isSetApart }, at) => {
    const mayOpenFoot = isSetApart && style !== lines[0]?.style && /\d{3}/.test(text);
    return CLOSING.test(text) || (mayOpenFoot && findContactDetails(lines[at + 1]?.text ?? '').length > 0);
  });
  return end < 0 ? lines : lines.slice(0, end);
}

/** Drops an address, a line such as "Hobbies: chess", and such a subheading with its points. */
function withoutOtherSubjects(lines: Line[]): Line[] {
  const kept: Line[] = [];
  let isUnderOther = false;
  for (const line of lines) {
    const { text } = line;
    if (!isBullet(text)) isUnderOther = OTHER_LABEL.test(text) && wordCount(text) === 1;
    const hasAddress = findContactDetails(text).some(({ kind }) => kind === 'address');
    if (!isUnderOther && !hasAddress && !OTHER_LABEL.test(withoutBullet(text))) kept.push(line);
  }
  return kept;
}

/** Names in capitals head groups of skills where one is a usual group, and each stands above a line in another font. */
function withoutGroupNames(lines: Line[]): Line[] {
  const inCapitals = lines.filter(({ text }) => isShouted(text) && /^[\p{L} &/]{4,40}$/u.test(text));
  const headsGroup = (line: Line): boolean => {
    const below = lines[lines.indexOf(line) + 1];
    return (
      below !== undefined &&
      below.style !== line.style &&
      !below.isSetApart &&
      !isLevel(below.text) &&
      !isShouted(below.text)
    );
  };
  const areNames =
    inCapitals.some(({ text }) => text.search(SKILL_GROUP) === 0) && inCapitals.every(headsGroup);
  return areNames ? lines.filter((line) => !inCapitals.includes(line)) : lines;
}

/** Europass puts a table of languages among the skills. Returns its lines, and the others. */
function apartFromLanguageTable(lines: Line[]): [Line[], Line[]] {
  const start = lines.findIndex(({ text }) => /^mother tongue(?:\(s\))?\t/i.test(text));
  if (start < 0) return [[], lines];
  const end = lines.findIndex(({ text }, at) => at > start && /^[^\t]*(?:skills|competences)\b/i.test(text));
  const table = lines.slice(start, Math.max(end, start + 1));
  return [table, lines.filter((line) => !table.includes(line))];
}

function withoutLabel({ text, lead }: Line): string {
  const isLabel = lead && !lead.includes(',') && text.includes(',') && text.startsWith(`${lead} `);
  const rest = isLabel && !text.startsWith(`${lead} •`) ? text.slice(lead.length) : text;
  return rest
    .replace(/: ([^:,\t]{1,30})/g, (whole, after: string) => (isLevel(after) ? ` (${after})` : whole))
    .replace(LABEL, '')
    .replace(GLUED_GROUP, '')
    .replace(SKILL_GROUP, '')
    .replace(RATING, '•');
}

function isList(line: string): boolean {
  return !/^\d\d?[.)] /.test(line) && (line.split(',').length > 3 || !hasRunningWords(line));
}

/** As in "German: fluent", or a table's row with a level for each way to use it. */
function isLanguageRow(text: string): boolean {
  const [name = '', ...levels] = withoutBullet(text).split(/: ?|\t/);
  return isLanguage(name) && levels.length > 0 && (levels.every(isLevel) || /^[^\t,|•]*$/.test(text));
}

function skillsIn(entry: string): string[] {
  return entry
    .replace(/\b(CI|UI|UX|TCP) \/ (CD|UX|UI|IP)\b/g, '$1/$2')
    .split(/[\t|•·,;()]| [/–—-] /)
    .map((skill) =>
      skill
        .trim()
        .replace(/^[^:]{1,30}:(?: |$)|\.$/g, '')
        .replace(LEAD_IN, '')
        .replace(YEARS, ''),
    )
    .filter((skill) => /\p{L}/u.test(skill) && wordCount(skill) <= 5 && !isLevel(skill))
    .filter((skill) => !/^(?:www\.|https?:)/.test(skill));
}

/** The skills under their heading, and the lines among them that name spoken languages. */
export function readSkills(sectionLines: Line[]): { skills: string[]; spoken: string[] } {
  const [table, lines] = apartFromLanguageTable(withoutOtherSubjects(beforeOtherMatter(sectionLines)));
  const [skills, spoken] = [[] as string[], table.map(({ text }) => text)];
  for (const line of withWrappedJoined(withoutGroupNames(lines))) {
    if (isLanguageRow(line.text)) {
      spoken.push(line.text);
      continue;
    }
    const list = withoutLabel(line);
    const entries = isList(list) ? list.split(/[|•·;\t,](?![^(]{0,60}\))/) : [];
    const languages = LABEL_FOR_LANGUAGES.test(line.text)
      ? entries.filter((one) => namesLanguage(one.trim()))
      : [];
    const found = entries.filter((one) => !languages.includes(one)).flatMap(skillsIn);
    spoken.push(...languages);
    // Of what stands between a sentence's commas, only names are skills.
    skills.push(
      ...(SENTENCES.test(list) ? found.filter((one) => !/(?:^| )\p{Ll}+(?: |$)/u.test(one)) : found),
    );
  }
  return { skills, spoken };
}
