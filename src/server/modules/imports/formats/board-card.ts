import type { PostingValues } from '../posting.js';
import { hiresFromIn } from '../values/places.js';

const GAP = String.raw`[\s,|;]*`;
const CARD = new RegExp(
  String.raw`^(?:(?:Featured|Pro|Top 100)${GAP}){0,3}(Full-Time|Contract)${GAP}(?:(\$[\d,]+(?: - \$[\d,]+| or more) USD)${GAP})?(?=Anywhere in the World|\p{Regional_Indicator}|[A-Z][A-Za-z ]{1,20} Only\b)`,
  'u',
);

/**
 * Parts the labels of a job's card at We Work Remotely, which scrapers save in one cell:
 * `Featured Full-Time $50,000 - $74,999 USD 🇪🇸 Spain 🇮🇹 Italy`.
 */
export function cardIn(
  text = '',
): Pick<PostingValues, 'employmentType' | 'salary' | 'hiresFrom'> | undefined {
  const [labels, employmentType, salary] = CARD.exec(text.trim()) ?? [];
  if (!labels) return undefined;
  const regions = text.trim().slice(labels.length);
  const hiresFrom = regions.replace(/(?<=\S)\s+(?=\p{Regional_Indicator})|(?<= Only| World)\s+/gu, ' | ');
  // "Full-Time Days Only" begins alike.
  return hiresFromIn(hiresFrom) ? { employmentType, salary, hiresFrom } : undefined;
}
