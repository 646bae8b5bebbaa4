import type { HiresFrom } from '../../../../core/contract/schemas/job-fields.js';
import { matchesOf } from './matches.js';
import { hiresFromIn } from './places.js';
import { workplaceIn } from './workplace.js';

/** A job's facts stand at the top of its text. A list further down may name the company's other jobs. */
const TOP_LENGTH = 600;
const MAX_LINES = 20;
const MAX_LISTED = 120;
const LABELLED =
  /(?:locations?|workplace|standort|arbeitsort|ubicación|lieu|localização|local de trabalho|where(?<=^where|\nwhere))(?<!\b(?:re|al|co|office|company|team|our|client|preferred)[- ]?locations?)(?: ?:| [-–](?= remote)|(?<=(?:^|\n)location)(?=\n))\s{0,4}([^\n]{2,240}(?:\n\(remote\))?)/gi;
/** A whole line, such as "Location: Spain" or "Based in Spain". */
const PLACE_LINE =
  /^(?:(?:(?:Job |Work )?Location|Location [Rr]equirements?|Country|(?:Eligible|Hiring) (?:[Cc]ountries|[Ll]ocations|[Rr]egions?)|Open to):\s|(?:Based|(?:Be|Are) based|You (?:live|reside)|(?:Are l|L)ocated|Living|Resid(?:e|ing|ence|ency)|Currently (?:residing|living)) in |Resident of )([^\n]{2,80}?)(?: only)?\.?$/gm;
/** Only such a line outweighs a board's "anywhere". */
export const OWN_PLACE_LINE: RegExp = /^(?:Location:|(?:Are (?:based|located)|You (?:live|reside)) in )/m;
/** Under these, such a line is a wish or the company's seat. */
const NO_RULE_ABOVE =
  /nice[- ]to[- ]have|prefer|bonus|\bplus\b|headquarter|\bHQ\b|about us|company details|extra points|ideally,? you|great if|(?:not|n['’]t) (?:apply|for you|an? (?:\w+ )?fit)/i;
const REACH_OF_HEADING = 400;
/** We Work Remotely's first line lists a company's offices, and with them where it hires remotely. */
const SEATS = /^\s*Headquarters: *([^\n]{2,300})/;
/** The facts beside a job on a page of Ashby's, as a scraper saves them. */
const ASHBY_PAGE = /\bLocation\s([^]{2,300}?)\sEmployment Type\s[^]{0,30}Location Type\sRemote\b/;
/** As in "Cook at Acme (Remote - US)". */
const IN_BRACKETS =
  /^[^.()]{2,100}\((Remote\W{1,3}(?![Aa]nywhere|[Gg]lobal|[Ww]orld)[^()]{2,40})\)(?! (?:and|who|to)\b)/;
const SLOGAN = /anywhere|global|world/i;
export const OFFICE: RegExp = /\b(?:HQ|headquarter|offices?\b)/i;
/** Where a line may end in a text whose lines were run together: at the next label, or the next sentence. */
const ENDS = [
  /\.?\s*$/,
  / ?[|•·](?! ?(?:Canada|Mexico|UK|USA?|United|Europe|EU)\b).*/,
  /(?<=\p{Ll}|\b[A-Z]{2,3}|\))(?!Exc)\p{Lu}\p{Ll}+(?: \p{L}+)? ?:.*/u,
  / \p{L}+ ?:.*/u,
  / \p{L}+ \p{L}+ ?:.*/u,
  /(?<!\b[A-Z])\. \p{Lu}.*| (?:We|This|You|Our|About|Are|Join|What|Role|Job|For the|The [a-z]+|\d\d?\+? months)\b.*|(?<=\)) (?:Full|Part)-[Tt]ime\b.*/u,
];
/** Where a text that was run together goes on after `Remote - US`, mostly with the company's name. */
const AFTER_SEAT =
  /(?<=^Remote\W{1,3}(?:USA?|UK|United States|Canada)\)?):? (?!(?:\S+ ){0,2}(?:Or|Can|CAN|Mex|U[KSn]|E[Uu]|LAT|[ECMP][SD]?T\b|Time|Hours|Shift|Pref))\p{Lu}.*/u;

function placesOfLine(rest: string): HiresFrom | null {
  for (const line of ENDS.map((end) => rest.replace(end, ''))) {
    if (OFFICE.test(line) || workplaceIn(line) !== 'remote') continue;
    const townsCount = !/remote(?:,? or\b| ?\/)|(?:\bor|[/,]) ?(?:remote|telecommute)/i.test(line);
    const places = hiresFromIn(line, { townsCount });
    if (places) return places;
  }
  return null;
}

function placesOfSeats(line: string): HiresFrom | null {
  // "Toronto (Fully Remote)" is the seat of a company that hires anywhere.
  const seats = line.split(';').map((seat) => seat.trim().replace(AFTER_SEAT, ''));
  const remote = seats.filter((seat) =>
    /^(?:Fully )?Remote\b|^.{2,50} - Remote\b|^[^,(]{2,30},? \(?Remote\b(?! [Ff]irst)/.test(seat),
  );
  const places = remote.map(placesOfLine);
  return places.length > 0 && places.every(Array.isArray) ? [...new Set(places.flat() as string[])] : null;
}

/** A lone code is as often a trade, as in `Remote | AI`. */
function mayBePlaces(fact: string): boolean {
  return !OFFICE.test(fact) && !/\b(?!US|UK|EU)[A-Z]{2}\b/.test(fact);
}

/** From `Remote - US | Canada`, or from one of the facts in `Full-time | Remote (UK) | £50k`. */
function placesOfBareLine(line: string): HiresFrom | null {
  const bracketed = IN_BRACKETS.exec(line)?.[1];
  if (bracketed) return hiresFromIn(bracketed);
  const facts = line.split(/[|•·📍]/u);
  const at = facts.findIndex((fact) => fact.length < 100 && workplaceIn(fact) === 'remote');
  if (at < 0) return null;
  // In `Remote | Europe or Israel` the line's only other fact tells where.
  const isBeside = facts.length === 2 && facts[0]?.trim() === 'Remote' && mayBePlaces(facts[1] ?? '');
  const told = facts[isBeside ? 1 : at] ?? '';
  if (SLOGAN.test(told) || !hiresFromIn(told)) return null;
  const end = facts.findIndex((fact, index) => index > at && !hiresFromIn(fact));
  return hiresFromIn(facts.slice(at, end < 0 ? undefined : end).join('|'));
}

/** The countries with which a text starts, one to a line. Null where the list seems to go on past a line that is not understood. */
export function countriesOfList(text: string): HiresFrom | null {
  const lines = text
    .split('\n', MAX_LISTED)
    .map((line) => line.replace(/^[-*•] /, '').trim())
    .filter(Boolean);
  const end = [...lines, ''].findIndex((line) => line.endsWith(':') || !hiresFromIn(line));
  const goesOn = lines.slice(end, end + 3).some((line) => hiresFromIn(line.replace(/ ?[(:].*/, '')));
  return end === 0 || goesOn || end === MAX_LISTED ? null : hiresFromIn(lines.slice(0, end).join(' | '));
}

/** The countries of a text's one line that gives a place without a word on remote work. */
export function countriesOfPlaceLine(text: string): HiresFrom | null {
  const [found, other] = matchesOf(PLACE_LINE, text, 2);
  if (
    !found ||
    other ||
    NO_RULE_ABOVE.test(text.slice(Math.max(0, found.index - REACH_OF_HEADING), found.index))
  )
    return null;
  return countriesOfList(`${found[1]}${text.slice(found.index + found[0].length)}`);
}

/** The places in a text's lines of facts, such as `Location: Remote (Spain)` or a bare `Remote, USA`. */
export function placesOfFacts(text: string): HiresFrom[] {
  const labelled = matchesOf(LABELLED, text, MAX_LINES).map(([, rest = '']) =>
    placesOfLine(rest.replace('\n', ' ')),
  );
  const [seat, ofPage] = [SEATS, ASHBY_PAGE].map((pattern) => pattern.exec(text.slice(0, TOP_LENGTH))?.[1]);
  const bare = text
    .slice(0, TOP_LENGTH)
    .split('\n')
    .filter(
      (line, index, lines) =>
        /\bremote\b/i.test(line) && (index < lines.length - 1 || index === 0 || text.length <= TOP_LENGTH),
    )
    .map(placesOfBareLine);
  const others = [
    seat ? placesOfSeats(seat) : null,
    ofPage ? hiresFromIn(ofPage, { townsCount: true }) : null,
  ];
  return [...labelled, ...bare, ...others].filter((places) => places !== null);
}
