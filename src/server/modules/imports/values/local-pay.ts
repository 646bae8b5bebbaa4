import { folded } from '../../../platform/folded.js';
import { codeOfState } from '../../../platform/states.js';
import { countriesNamed } from './country-names.js';
import type { StatedPay } from './pay-in-text.js';

const TOWN = String.raw`(?<town>\p{Lu}[\p{L}. ]{2,30})`;
/** As in `McLean, VA: `, `For Chicago, IL-based roles: The range is ` or `USA, WA, Bellevue - `. Without a code, a name may be a state's. */
const TOWN_LABELS = [
  new RegExp(String.raw`^(?:For )?${TOWN}, (?<state>[A-Z]{2})(?:-based roles:\D{0,60}|: | - )$`, 'u'),
  new RegExp(String.raw`^[A-Z]{2,3}, (?<state>[A-Z]{2}), ${TOWN} - $`, 'u'),
];

function officeOfLabel(label = ''): string | undefined {
  const { town = '', state } = TOWN_LABELS.map((pattern) => pattern.exec(label)?.groups).find(Boolean) ?? {};
  return state && `${folded(town)} ${state}`;
}

/** From `McLean, VA`, `McLean, Virginia, United States` or `US, VA, McLean`. */
function officeOfPlace(location: string): string | undefined {
  const parts = location.split(/, ?/).filter((part) => !countriesNamed(part));
  const [town = '', state = '', more] = /^[A-Z]{2}$/.test(parts[0] ?? '') ? parts.toReversed() : parts;
  return more ? undefined : `${folded(town)} ${codeOfState(state, 'US') ?? state}`;
}

/** Of ranges that are all listed by town, those for the job's one office. Otherwise all of them. */
export function rangesForPlace(ranges: StatedPay[], location: string): StatedPay[] {
  const offices = ranges.map(({ label }) => officeOfLabel(label));
  const office = offices.length > 1 && offices.every(Boolean) ? officeOfPlace(location) : undefined;
  return office && offices.includes(office)
    ? ranges.filter((_range, index) => offices[index] === office)
    : ranges;
}
