import { folded } from '../../../platform/folded.js';
import { countriesNamed } from './country-names.js';
import type { StatedPay } from './pay-in-text.js';

/** As in `McLean, VA: `, `USA, WA, Bellevue - ` or `For Chicago, IL-based roles: The base salary range is `. */
const TOWN_LABEL =
  /(?:^(?!For )|\bFor |, (?<before>[A-Z]{2}), )(?<name>\p{Lu}[\p{L}. ]{2,30}?)(?:, (?<state>[A-Z]{2}))?(?:-based roles:\D{0,60}|: | - )$/u;

/** The one town that a place names, and the code of its state: from `McLean, VA` or `US, WA, Bellevue`. */
function townOf(location: string): { name: string; state: string | undefined } | undefined {
  if (/[|;/•·+&]| (?:or|and) /.test(location)) return undefined;
  const parts = location.split(/, ?/);
  const [name, other] = parts.filter((part) => /\p{Ll}/u.test(part) && !countriesNamed(part));
  const state = parts.find((part) => /^(?!US)[A-Z]{2}$/.test(part));
  return name && (!other || (!state && parts.length <= 3)) ? { name: folded(name), state } : undefined;
}

/** Of the ranges that a text gives town by town, those for the job's one town. All of them, where it has none among these. */
export function rangesForPlace(ranges: StatedPay[], location: string): StatedPay[] {
  const town = ranges.length > 1 ? townOf(location) : undefined;
  const labels = town ? ranges.map(({ label = '' }) => TOWN_LABEL.exec(label)) : [];
  const own = ranges.filter((_range, index) => {
    const { name = '', before, state = before } = labels[index]?.groups ?? {};
    return folded(name) === town?.name && (!state || !town.state || state === town.state);
  });
  return own.length > 0 ? own : ranges;
}
