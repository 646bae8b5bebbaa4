import { findDates, hasSpan } from './dates.js';
import { type Section, sectionHeadedBy, sectionMentionedIn } from './headings.js';
import { isBullet, isShouted, isTitleLike, type Line, withoutBullet, wordCount } from './lines.js';
import { endsInRole, isPlace, isRole, titleScore, urlsIn } from './words.js';

export type Sections = Record<Section, Line[]>;

/** What a title may have behind its role: "Director of Sales", "Engineer II". */
const AFTER_ROLE = /(?<=director|manager|head|president|chief) of .*| (?:I{1,3}|IV)$/i;

/** After the positions, it heads more of them. Elsewhere it may head a volunteer's. */
const EARLIER_ROLES = /^(?:previous|prior|past|earlier) roles:?$/i;

interface Heading {
  section: Section;
  line: Line;
  /** What follows it on its line. */
  beside: string;
}

interface Look {
  isReserved: boolean;
  isSetApart: boolean;
}

/** Sections whose entries have labels of their own, such as "Achievements" or "Languages". */
const LABELLED: Section[] = ['work', 'projects', 'education', 'skills'];

function lookOf({ text, style }: Line): string {
  return `${style}|${isShouted(text)}|${text.endsWith(':')}`;
}

/** An icon before a heading reads as a bullet. An item of a list has no gap above it. */
function withoutIcon({ text, isSetApart }: Line): string {
  return isSetApart ? withoutBullet(text) : text;
}

/** A heading may stand in the margin or before a colon, beside its first line. */
function knownHeading(line: Line): Heading | undefined {
  const text = withoutIcon(line);
  if (isBullet(text)) return undefined;
  const margin = /^[^\t:]{1,70}(?::|(?=\t))|^\p{Lu}{4,20}(?: \p{Lu}{4,20})?(?= \p{Lu}\p{Ll})/u.exec(
    text,
  )?.[0];
  for (const words of [text, margin, line.lead]) {
    const section = words && text.startsWith(words) && sectionHeadedBy(words);
    if (!section) continue;
    const beside = text.slice(words.length).trim();
    // "Portfolio: mira.example.com" is one of the contact details.
    if (/^portfolio/i.test(words) && urlsIn(beside)[0] === beside) return undefined;
    return { section, line: { ...line, text: words }, beside };
  }
  return undefined;
}

/** A label inside a section is set less boldly than the heading above it. */
function isLabelUnder(above: Heading | undefined, { line, beside, section }: Heading): boolean {
  // Among the references, contact details are a referee's.
  if (section === 'top' && beside && /^refer/i.test(above?.line.text ?? '')) return true;
  if (!above || lookOf(line) === lookOf(above.line))
    return (
      Boolean(beside) &&
      !above?.beside &&
      (above?.section === 'skills' || (section === 'other' && !line.style))
    );
  if (Math.abs(line.size - above.line.size) > 0.6) return line.size < above.line.size;
  const isHobby =
    /hobb|interes/i.test(above.line.text) && /^programming$/i.test(line.text) && !line.isSetApart;
  if (!(LABELLED.includes(above.section) || isHobby) || isShouted(line.text)) return false;
  if (beside || above.line.style.startsWith('#')) return true;
  const isMain = section === 'work' || section === 'education';
  return !isMain && (isShouted(above.line.text) || line.text.endsWith(':'));
}

function knownHeadings(lines: Line[]): Map<Line, Heading> {
  const candidates = lines.flatMap((line) => {
    const heading = knownHeading(line);
    return heading ? [[line, heading] as const] : [];
  });
  const mainLooks = new Set(
    candidates.flatMap(([, { section, line, beside }]) =>
      (section === 'work' || section === 'education') && !beside ? lookOf(line) : [],
    ),
  );
  const headings = new Map<Line, Heading>();
  let above: Heading | undefined;
  for (const [line, heading] of candidates) {
    if (Boolean(above?.line.inSidebar) !== Boolean(line.inSidebar)) above = undefined;
    const isOfMainRank = !heading.beside && mainLooks.has(lookOf(heading.line));
    if (isOfMainRank || !isLabelUnder(above, heading)) headings.set(line, (above = heading));
  }
  return headings;
}

const HEADING_SHAPE = /^\p{Lu}[\p{L} &/'’,-]{3,50}:?$|^[\p{Script=Han} ]{2,12}$/u;
const PLAIN_LOOK = lookOf({ text: '', style: '', size: 0, isSetApart: false });

/** How the known headings look. A look is reserved for them unless a section's first entry has it too. */
function headingLooks(lines: Line[], headings: Map<Line, Heading>): Map<string, Look> {
  const openings = lines.filter((line, at) => {
    // After a sentence, the next line may head the next section.
    const reach = isTitleLike(withoutBullet(lines[at - 1]?.text ?? '')) ? 2 : 1;
    const above = lines
      .slice(Math.max(0, at - reach), at)
      .flatMap((other) => headings.get(other)?.section ?? []);
    return (
      !headings.has(line) &&
      above.some((section) => line.style || (section !== 'skills' && HEADING_SHAPE.test(line.text)))
    );
  });
  const entryLooks = new Set([PLAIN_LOOK, ...openings.filter(({ text }) => !isBullet(text)).map(lookOf)]);
  const looks = new Map<string, Look>();
  for (const { line } of headings.values()) {
    const look = lookOf(line);
    const isSetApart =
      (looks.get(look)?.isSetApart ?? true) && (line.isSetApart || line.text === lines[0]?.text);
    looks.set(look, { isReserved: !entryLooks.has(look), isSetApart });
  }
  return looks;
}

/** Tells a heading that is in no list by its looking like those that are. */
function isUnknownHeading(line: Line, following: Line[], look: Look | undefined, current: Section): boolean {
  const text = withoutIcon(line);
  if (!look || (look.isSetApart && !line.isSetApart) || !HEADING_SHAPE.test(text) || wordCount(text) > 5)
    return false;
  if (current === 'top' && (isRole(text) || isPlace(text))) return false;
  if (
    current === 'work' &&
    endsInRole(text.replace(AFTER_ROLE, '')) &&
    following.some((next) => hasSpan(next.text))
  )
    return false;
  if (look.isReserved && line.style) return true;
  // In plain text a company may be set just like a heading, but it has its dates close by.
  const isDated = following.some((next) => !isBullet(next.text) && findDates(next.text));
  if (current === 'work' || current === 'education' || current === 'projects')
    return (
      look.isReserved &&
      !isRole(text) &&
      (!isDated ||
        (look.isSetApart && titleScore(text) === 0 && !following.some((next) => isRole(next.text))))
    );
  // A short word in capitals is more often a skill.
  if (look.isReserved) return look.isSetApart || text.length > 7;
  const opensList = isDated || /^(\d\d?[.)]|\[\d\d?\]) /.test(following[0]?.text ?? '');
  const standsAlone = look.isSetApart && lookOf(line) === PLAIN_LOOK;
  return current !== 'top' && !text.includes(',') && wordCount(text) <= 3 && (standsAlone || opensList);
}

function startsWithEntry(lines: Line[]): boolean {
  const end = lines.findIndex(({ text }) => !isTitleLike(text));
  const head = lines.slice(0, end < 0 ? undefined : end).map(({ text }) => text);
  return head.some(hasSpan) && head.some(isRole);
}

/** "Nursing Experience" opens the positions whatever its look, where one follows. In a list it would be a skill. */
function opensWork(line: Line, following: Line[]): boolean {
  const text = withoutIcon(line);
  return (
    line.isSetApart &&
    /^(?:\p{Lu}[\p{L}&]{0,20} ){1,3}(?:Experiences?|EXPERIENCES?):?$/u.test(text) &&
    !isRole(text) &&
    sectionMentionedIn(text) === 'work' &&
    startsWithEntry(following)
  );
}

/** The lines under each heading. Those before any heading, and those that follow the name, are the `top`. */
export function splitSections(lines: Line[], nameLine: Line | undefined): Sections {
  const sections: Sections = {
    top: [],
    summary: [],
    work: [],
    education: [],
    skills: [],
    languages: [],
    projects: [],
    other: [],
    unknown: [],
  };
  const headings = knownHeadings(lines);
  const looks = headingLooks(lines, headings);
  const hasWork = [...headings.values()].some(({ section }) => section === 'work');
  let current: Section = 'top';
  let isSectionEmpty = false;
  lines.forEach((line, at) => {
    const heading = headings.get(line);
    const following = lines.slice(at + 1, at + 4);
    const isNearName = line === nameLine || lines[at - 1] === nameLine;
    if (line === nameLine || (line.inSidebar && !lines[at - 1]?.inSidebar)) current = 'top';
    if (heading) {
      // A "Career Summary" is a few sentences, or the list of positions.
      const isList =
        !hasWork &&
        heading.section === 'summary' &&
        /career|work/i.test(heading.line.text) &&
        startsWithEntry(following);
      current = isList ? 'work' : heading.section;
      isSectionEmpty = !heading.beside;
      if (heading.beside)
        sections[current].push({ ...line, text: heading.beside, style: '', lead: undefined });
    } else if (
      (!hasWork || current === 'top' || current === 'summary') &&
      !isSectionEmpty &&
      opensWork(line, following)
    ) {
      current = 'work';
      isSectionEmpty = true;
    } else if (
      !isNearName &&
      !isSectionEmpty &&
      isUnknownHeading(line, lines.slice(at + 1, at + 3), looks.get(lookOf(line)), current)
    ) {
      if (current !== 'work' || !EARLIER_ROLES.test(line.text)) current = sectionMentionedIn(line.text);
      isSectionEmpty = true;
    } else {
      sections[current].push(isSectionEmpty && current === 'work' ? { ...line, isUnderHeading: true } : line);
      isSectionEmpty = false;
    }
  });
  return sections;
}
