const FLOOR = String.raw`from|(?:start|begin)(?:s|n?ing)? (?:at|from|around)|at least|minimum|a partir de|desde|mindestens`;
const CEILING = String.raw`up ?to|maximum|capped at|not (?:to )?exceed|tops out at|as (?:much|high) as|hasta|bis zu`;
/** These have other meanings too, so they count only right before the amount. */
const NEAR_FLOOR = String.raw`not? less than|(?<!not? )more than|upwards of|in excess of|north of|floor of|(?<!(?:&|and|or) )(?:over|above)|ab|dès|à partir de`;
const NEAR_CEILING = String.raw`not? more than|can reach|under|(?<=: )to|jusqu.à|até`;

/** Words before an amount that make it one end of the pay. */
export const BOUND: RegExp = new RegExp(
  String.raw`\b(?:(?<floor>${FLOOR})|${CEILING})\b(?!\) ?(?:[-–—]|to) )[^\d.,]{0,16}$|(?<!\p{L})(?:(?<nearFloor>${NEAR_FLOOR})|${NEAR_CEILING}) (?:brutto )?$`,
  'iu',
);
/** The amount of a "minimum salary" is where the pay starts, however far behind the word it stands. */
const LEAST_PAY =
  /\b(?:mindest\w{0,16}(?:gehalt|lohn|entgelt)|minimum (?:\w+ ){0,2}(?:salary|pay))\b(?!.* range)\D{0,80}$/i;
const MOST_PAY = /\bmaximum (?:\w+ ){0,2}(?:salary|pay)\b\D{0,80}$/i;
/** These match no capitals: in lines that were run together, "$90,000 Minimum Qualifications" starts the next label. */
const FLOOR_AFTER =
  /^ (?:(?:and|&) (?:up|above)|or (?:more|higher|above)|\(?minimum)(?=[.,;)]|$| (?:per|depending|based|DOE)\b)(?!\. ?\d)/;
const CEILING_AFTER =
  /^ (?:or less|at most|\(?max(?:imum)?)(?=[.,;)]|$| (?:per|depending|based|DOE)\b)(?!\. ?\d)/;

/** The word with which `parsePay` reads an amount as the end of the pay that the text around it makes it. */
export function boundOf(before: string, after: string): 'from ' | 'up to ' | '' {
  const groups = BOUND.exec(before)?.groups;
  if (groups) return (groups.floor ?? groups.nearFloor) ? 'from ' : 'up to ';
  if (LEAST_PAY.test(before) || FLOOR_AFTER.test(after)) return 'from ';
  return MOST_PAY.test(before) || CEILING_AFTER.test(after) ? 'up to ' : '';
}
