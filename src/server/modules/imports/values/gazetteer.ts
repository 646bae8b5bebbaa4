import { readFileSync } from 'node:fs';
import { fold } from '../../../../core/domain/fold-text.js';
import { packagePath } from '../../../package-root.js';
import { grouped } from '../../../platform/grouping.js';

/** The state is empty outside the US, Canada, Australia and Brazil. */
export type Town = [name: string, country: string, state: string, people: number];

/** A smaller town is not named with only its country. */
const LEAST_PEOPLE_WITHOUT_STATE = 5000;

let townsByName: Map<string, Town[]> | undefined;

/** Equal for `Saint John's` and `St. John's`. */
function keyOf(name: string): string {
  return fold(name)
    .toLowerCase()
    .replace(/^(?:(s)ainte?|(f)ort|(m)ount)\b/, '$1$2$3t')
    .replace(/[\s.'‘-]/g, '');
}

function readTowns(): Map<string, Town[]> {
  const file = readFileSync(packagePath('dist/server/gazetteer.json'), 'utf8');
  return grouped((JSON.parse(file) as { towns: Town[] }).towns, ([name]) => keyOf(name));
}

export function townsNamed(name: string): Town[] {
  return (townsByName ??= readTowns()).get(keyOf(name)) ?? [];
}

export function countryOfLargestTown(name: string): string | undefined {
  return townsNamed(name).toSorted(([, , , people], [, , , others]) => others - people)[0]?.[1];
}

export function isTownOfState(name: string, country: string, state: string): boolean {
  return townsNamed(name).some((town) => town[1] === country && town[2] === state);
}

/** `Palatine, IL` is in Illinois and `Netanya, IL` in Israel. Nothing, where both readings have such a town or neither has. */
export function countryOfCodedTown(name: string, code: string): string | undefined {
  const towns = townsNamed(name).filter(
    ([, country, state, people]) =>
      state === code || (country === code && people >= LEAST_PEOPLE_WITHOUT_STATE),
  );
  const [country, other] = new Set(towns.map(([, country]) => country));
  return other ? undefined : country;
}
