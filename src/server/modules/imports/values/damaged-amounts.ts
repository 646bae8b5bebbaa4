import { amountsIn } from './amounts.js';

/** As in `$63hr - $68hr`. After a lone or a bare number, `hr` as often counts hours. */
const GLUED_HOURS = /(\$[\d.]{2,6})(?:\/?hr)?( ?(?:-|to) ?\$[\d.]{2,6})hr\b/g;
/** As in `Salary Description$90,000`. Another word may say whose dollar it is. */
const GLUED_SIGN = /\$(?<=(?:Description|[Rr]ange|Salary|Compensation|role)\$)(?=\d)/g;
/** The heading that most often follows the pay, where the break between them was lost. */
const GLUED_BENEFITS = /(?:Benefits|Equity(?! [a-z])|Excellent)(?<=\d,\d{3}\)?[A-Z][a-z]+)/g;
/** As in `The pay range for this role is20 - 30 USD`. */
const GLUED_NUMBER = /([Rr]ole [Ii]s)(?=\d)/g;
/** Some boards drop every dash: `$59.00 $66.00 per hour`. */
const LOST_DASH =
  /(\$(?<![\dkK] {1,2}.)\d[\d,.]{0,10}[kK]?)(?<!\.) {1,2}(?=(\$\d[\d,.]{0,10}[kK]?)(?: ?\/| per ))/g;
/** Amounts that lie further apart are no ends of one range. */
const WIDEST_SPREAD = 3;

function withDash(found: string, first: string, second: string): string {
  const [low = 0, high = 0] = amountsIn(`${first} - ${second}`).map(({ value, scale }) => value * scale);
  return low < high && high <= WIDEST_SPREAD * low ? `${first} - ` : found;
}

/** Undoes what scrapers do to the amounts in a text. */
export function withAmountsMended(given: string): string {
  const text = given.replaceAll('Â£', '£').replace(GLUED_NUMBER, '$1 ');
  if (!text.includes('$')) return text;
  return text
    .replace(GLUED_HOURS, '$1$2/hr')
    .replace(GLUED_SIGN, ' $')
    .replace(GLUED_BENEFITS, '\n$&')
    .replace(LOST_DASH, withDash);
}
