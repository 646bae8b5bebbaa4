import { amountsIn } from './amounts.js';
import { matchesOf } from './matches.js';
import { sentenceAround } from './text.js';
import { isSalesTitle } from './title-places.js';

/** After a number these are about that one, and after "base" the first amount is the base. */
const ON_TARGET =
  /\b(?:OTE\b|[Oo]n[- ][Tt]arget)(?<!(?:[\dkK] \(?|[Bb]ase(?: \w+)? ?(?:[+/&]|and) ?)(?:OTE|[Oo]n.[Tt]arget))/g;
const BEFORE_OTE =
  /(?<![\d,.])\d[\d,.]{1,10}[kK]?(?=\+?(?: [A-Z]{3})? \(?OTE\b(?! ?[:(]? ?(?:of |up to )?[$€£]))/g;
const SALES_RANGE_IS_TOTAL =
  /\bfor sales (?:roles|positions),? the (?:\w+ ){0,2}ranges? (?:provided |listed |shown )?(?:is (?:the role['’]s |the )?(?:on.target|OTE\b)|includes (?:both )?(?:\w+ ){0,3}commission)/i;
const RANGE_IS_TOTAL =
  /(?:^|\. )This (?:\w+ )?range (?:includes|is inclusive of) (?!neither|no )(?:both )?(?:\w+ ){0,3}commission|^This is a commission[- ]only (?:position|role)/m;
const VARIABLE_PART = '(?:commissions?|tips|bonus(?:es)?|provision(?:en)?|variab(?:le|el)|comisiones)';
/** Words that say of the amount beside them that it holds more than the base pay. */
export const WITH_VARIABLE_PART: RegExp = new RegExp(
  [
    String.raw`(?:including|inclusive of|includes|in[ck]l\.?) (?:(?:base|salary|pay|and|target|estimated|average) ){0,4}${VARIABLE_PART}\b(?! (?:scheme|eligib|opportun|potential))`,
    String.raw`\((?:base|fixe?|fijo)(?: salary| pay)? ?(?:[+&]|plus|and) ?${VARIABLE_PART}\)`,
    String.raw`(?:with tips(?: included)?|(?<!(?:\+|\bno|plus) )(?:tips|commissions?|OTE) included)(?=[.,;)]|$)|commission[- ]only\b`,
  ].join('|'),
  'i',
);
const MAX_MENTIONS = 200;

/** Tells that the text gives this amount as on-target earnings. Hiring systems have only one field for pay. */
export function isOnTarget(text: string, amount: number): boolean {
  const named = text.includes('OTE')
    ? matchesOf(BEFORE_OTE, text).flatMap(([money]) => amountsIn(money))
    : [];
  if (named.some(({ value, scale }) => value * scale === amount)) return true;
  return matchesOf(ON_TARGET, text, MAX_MENTIONS).some(({ index }) => {
    const [statement = ''] = sentenceAround(text, index, index).after.split(/\bbase\b|[;|(•]/i);
    // A later amount in the sentence may be a part of the earnings, unless it ends their range.
    const [first, second] = amountsIn(statement).filter(({ value, scale }) => value * scale >= 1000);
    const endsRange =
      first && second && /^\D{0,8}(?:\p{Pd}|to|and)\D{0,6}$/u.test(statement.slice(first.end, second.start));
    const top = endsRange ? second : first;
    return top !== undefined && top.value * top.scale === amount;
  });
}

/** Tells that a note, which may stand under all of a company's jobs, makes this one's range its on-target earnings. */
export function isRangeOnTarget(title: string, text: string): boolean {
  // Beside a base range, the note is about the other one.
  const isOnlyRange =
    RANGE_IS_TOTAL.test(text) && !/\bbase (?:\w+ )?(?:range|is)\b|\bbase(?: \w+)?:/i.test(text);
  return isOnlyRange || (isSalesTitle(title) && SALES_RANGE_IS_TOTAL.test(text));
}

/** Tells that the words right after an amount count commission or tips into it. */
export function countsVariablePart(after: string): boolean {
  const at = after.slice(0, 80).search(WITH_VARIABLE_PART);
  return at >= 0 && /^[+,]? ?\(?$/.test(after.slice(0, at));
}
