import type { EmploymentType, Workplace } from '../../../../core/contract/vocabulary.js';
import { folded } from './text.js';

const HYBRID =
  /\b(?:h[yi]brid[eo]?|wfh flexible|(?:part(?:ly|ial|ially)?|some|occasional(?:ly)?|teilweise|\d days?(?: a week| per week)?) (?:remote|in (?:the )?office|on ?site|home ?office))\b/;
const NOT_REMOTE = /\b(?:not?|non|kein) (?:fully )?remote\b/;
const REMOTE =
  /\b(?:remote(?:ly)?|remot[oa]|telecommute|teletravail|work from (?:home|anywhere)|wfh|home ?(?:office|based)|anywhere|world ?wide)\b/;
const ONSITE = /\b(?:on ?site|in ?office|in person|office based|presencial|vor ort)\b|^office$/;

/** Only remote work with nothing said against it is remote. */
export function workplaceIn(text: string): Workplace | null {
  const words = folded(text);
  if (HYBRID.test(words)) return 'hybrid';
  if (NOT_REMOTE.test(words)) return 'onsite';
  if (/\btemporar(?:y|ily)\b|\bcovid/.test(words)) return null;
  if (REMOTE.test(words)) return ONSITE.test(words) ? 'hybrid' : 'remote';
  return ONSITE.test(words) ? 'onsite' : null;
}

export function yesOrNo(text: string): boolean | null {
  if (/^(?:y|yes|true|t|1(?:\.0)?|x|✓|ja|oui|s[ií]|wahr|vrai)$/i.test(text)) return true;
  return /^(?:n|no|false|f|0(?:\.0)?|nein|non|falsch|faux)$/i.test(text) ? false : null;
}

/** In this order, because a "full-time internship" is an internship. */
const TYPES: [EmploymentType, RegExp][] = [
  ['internship', /\b(?:intern(?:ship)?|praktikum|stage|practicas)\b/],
  ['temporary', /\b(?:temp(?:orary|oral)?|seasonal|fixed term|per diem|befristet|cdd)\b/],
  ['contract', /\b(?:contract(?:or|ual)?|freelancer?|b2b|freiberuflich)\b/],
  ['full-time', /\b(?:full ?time|ft|fte|vollzeit|temps plein|tiempo completo|cdi)\b|^permanent$/],
  ['part-time', /\b(?:part ?time|pt|teilzeit|temps partiel|medio tiempo|tiempo parcial)\b/],
];

export function employmentTypeIn(text: string): EmploymentType | null {
  // Of several that are listed, the first one known is taken.
  for (const words of text.split(/[,;|]/).map(folded)) {
    const found = TYPES.find(([, pattern]) => pattern.test(words.replace(/permanent contract/, 'permanent')));
    if (found) return found[0];
  }
  return null;
}
