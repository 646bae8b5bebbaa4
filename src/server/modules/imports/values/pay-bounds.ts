const FLOOR = String.raw`from|(?:start|begin)(?:s|n?ing)? (?:at|from|around)|at least|minimum|a partir de|a partire da|desde|mindestens|vanaf|minimaal`;
const CEILING = String.raw`up ?to|maximum|capped at|not (?:to )?exceed|tops out at|as (?:much|high) as|hasta|bis zu|maximaal|tot wel|fino a|upp till`;
/** These have other meanings too, so they count only right before the amount. */
const NEAR_FLOOR = String.raw`(?:not?|(?:nobody|no one|never)[a-z ]{0,20}) (?:less than|below)|(?<!not? )more than|upwards of|in excess of|north of|floor of|(?<!(?:&|and|or) )(?:over|above)|ab|mind\.|über|dès|à partir de|(?:plus|más|mais|acima) de|od|от|від`;
const NEAR_CEILING = String.raw`not? more than|less than|can reach|under|(?<=^|: )(?:to|below)|jusqu.à|até|(?:moins|menos) de|tot|do|až|до`;

/** Words before an amount that make it one end of the pay. */
export const BOUND: RegExp = new RegExp(
  String.raw`\b(?:(?<floor>${FLOOR})|${CEILING})\b(?!\) ?(?:[-–—]|to) )[^\d.,]{0,16}$|(?<!\p{L})(?:(?<nearFloor>${NEAR_FLOOR})|${NEAR_CEILING}) (?:brutto )?$`,
  'iu',
);
/** The amount of a "minimum salary" is where the pay starts, however far behind the word it stands. */
const LEAST_PAY =
  /\b(?:mindest\w{0,16}(?:gehalt|lohn|entgelt)|minimum (?:\w+ ){0,2}(?:salary|pay))\b(?!.* range)\D{0,80}$/i;
const MOST_PAY = /\bmax(?:imum)? (?:\w+ ){0,2}(?:salary|pay|rate(?=: $))\b\D{0,80}$/i;
/** These match no capitals: in lines that were run together, "$90,000 Minimum Qualifications" starts the next label. */
const FLOOR_AFTER =
  /^ (?:(?:and|&) (?:up|above)|or (?:more|higher|above)|\(?minimum)(?=[.,;)]|$| (?:per|depending|based|DOE)\b)(?!\. ?\d)/;
const CEILING_AFTER =
  /^ (?:or less|at most|\(?max(?:imum)?)(?=[.,;)]|$| (?:per|depending|based|DOE)\b)(?!\. ?\d)/;

const PAY_NAME = '(?:proposed|estimated|hiring|annual|hourly|base|pay|salary|rate|range)';
const END_ABOVE = new RegExp(
  String.raw`(?:^|\n)(?:${PAY_NAME} )*(?:(?<floor>min)|max)(?:imum)?(?: ${PAY_NAME})*:?\s*\n(?:Job Range Target:\s*)?$`,
  'i',
);

/** A pay field speaks of nothing else, so there these count anywhere before its one amount, or at its end. */
const FIELD_CEILING =
  /(?<!\p{L})(?:up ?to|max(?:imum)?|bis|jusqu.à|hasta|até|under)(?!\p{L})|[<≤]|(?<=\p{sc=Han})[-~]$/iu;
const FIELD_FLOOR =
  /(?<!\p{L})(?:from|min(?:imum)?|starting|starts|at least|over|ab|mindestens|dès|[àa] partir|desde|m[ií]nimo)(?!\p{L})|[>≥]/iu;
const FIELD_FLOOR_AFTER =
  /^ ?\S{0,3}\+|以上|^円[-~]|\b(?:or (?:more|higher|above)|and (?:up|above))\b|^(?:[^,;( ]| (?! ))*\(?\b(?:upwards|min(?:imum)?)\W*$/i;
const FIELD_CEILING_AFTER = /以下|^(?:[^,;( ]| (?! ))*\(?\b(?:or less|at most|max(?:imum)?)\W*$/i;
const CURRENCY_AT_END = /(?:\b[A-Z]{3} ?|(?:\b[A-Z]{1,3} ?)?\p{Sc} ?)$/u;

/** The word with which `parsePay` reads an amount as the end of the pay that the text around it makes it. */
export function boundOf(before: string, after: string): 'from ' | 'up to ' | '' {
  const groups = BOUND.exec(before)?.groups;
  if (groups) return (groups.floor ?? groups.nearFloor) ? 'from ' : 'up to ';
  if (LEAST_PAY.test(before) || FLOOR_AFTER.test(after)) return 'from ';
  return MOST_PAY.test(before) || CEILING_AFTER.test(after) ? 'up to ' : '';
}

/** Which end of the pay a text's single amount is, by a heading such as "Minimum Salary" on the line above it. */
export function endOfHeading(above: string): 'min' | 'max' | null {
  const groups = END_ABOVE.exec(above)?.groups;
  if (!groups) return null;
  return groups.floor ? 'min' : 'max';
}

/** Which end of the pay a field's single amount is, by the rest of that field. */
export function endOfField(before: string, after: string): 'min' | 'max' | null {
  if (FIELD_CEILING.test(before)) return 'max';
  const asInText = boundOf(before.replace(CURRENCY_AT_END, ''), '');
  if (asInText === 'up to ') return 'max';
  if (asInText || FIELD_FLOOR.test(before) || FIELD_FLOOR_AFTER.test(after)) return 'min';
  return FIELD_CEILING_AFTER.test(after) ? 'max' : null;
}
