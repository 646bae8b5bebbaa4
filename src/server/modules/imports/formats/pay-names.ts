import { normalize } from '../../../../core/domain/fold-text.js';
import { amountsIn } from '../values/amounts.js';
import { MAX_PAY_LENGTH } from '../values/pay.js';
import { wordsOfName } from '../values/text.js';

export type PayPart = 'salaryMin' | 'salaryMax' | 'salaryCurrency' | 'salaryPeriod';

const PAY_WORD =
  /^(?:salary|salaries|pay|comp|compensation|remuneration|wages?|gehalt|salaire|salario|sueldo|remuneracao)$/;
/** With one of these a name is about other money than the base pay, or about no amount. */
const OTHER_MONEY =
  /^(?:id|bonus|equity|stock|commission|ote|total|market|benchmark|grade|level|step|date|source|converted|normali[sz]ed|desired|revenue|funding|valuation|relocation|benefits?|budget|company|employer|organi[sz]ation)$/;
const PARTS: [PayPart, RegExp][] = [
  ['salaryMin', /^(?:min|minvalue|minimum|minimo|from|low|lower|von)$/],
  ['salaryMax', /^(?:max|maxvalue|maximum|maximo|to|high|upper|bis)$/],
  ['salaryCurrency', /^(?:currency|wahrung|devise|moneda|moeda)$/],
  ['salaryPeriod', /^(?:period|interval|unit|unittext|timeframe)$/],
];

function wordsOf(name: string): string[] {
  return wordsOfName(name.slice(-100)).split(' ');
}

export function namesOtherMoney(name: string): boolean {
  return wordsOf(name).some((word) => OTHER_MONEY.test(word));
}

export function namesEstimate(name: string): boolean {
  return /estim/i.test(name);
}

export function namesPay(name: string): boolean {
  return wordsOf(name).some((word) => PAY_WORD.test(word)) && !namesOtherMoney(name);
}

/** Which part of a pay range a name such as `minValue` or `ai_salary_unit_text` stands for, if only one. */
export function payPartOf(name: string): PayPart | undefined {
  const words = wordsOf(name);
  const [part, other] = PARTS.filter(([, pattern]) => words.some((word) => pattern.test(word)));
  return other ? undefined : part?.[0];
}

/** Words amounts in the unit that their name gives, as in `minCents` or `Salary (LPA)`. */
export function amountUnder(name: string, given: string): string {
  const unit = wordsOf(name).find((word) => ['cents', 'k', 'lpa'].includes(word));
  if (!unit || given.length > MAX_PAY_LENGTH) return given;
  const text = normalize(given, 'NFKC');
  const amounts = amountsIn(text);
  // A cell may spell its amount out all the same.
  if (amounts.some(({ value, scale }) => scale > 1 || (unit !== 'cents' && value >= 1000))) return text;
  return amounts.reduceRight(
    (worded, { value, start, end }) =>
      worded.slice(0, start) + (unit === 'cents' ? value / 100 : `${value} ${unit}`) + worded.slice(end),
    text,
  );
}
