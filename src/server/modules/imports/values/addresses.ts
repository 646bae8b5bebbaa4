import { codeOfState, countryOfState } from '../../../platform/states.js';
import { countryOfTown } from '../../../platform/towns.js';
import { countriesNamed } from './country-names.js';
import { countryOfLargestTown, type Town, townsNamed } from './gazetteer.js';
import { LONG_CODES } from './regions.js';

/** A town of this size outweighs a better-known place of its name: `Armenia, Colombia` or `Ontario, California`. */
const LEAST_PEOPLE_OF_NAMESAKE = 50_000;

function isStateOf([, country, state]: Town, part: string): boolean {
  return part === state || codeOfState(part.replace(/^(?:Estado d[eo]|State of) /, ''), country) === state;
}

function isCountryOf([, country]: Town, part: string): boolean {
  return (LONG_CODES.get(part) ?? countriesNamed(part)?.join() ?? part) === country;
}

/** Whether a name may as well be a place in another country, so that the parts may be a list. */
function hasRival(name: string, country: string): boolean {
  const rivals = [
    countriesNamed(name)?.join(),
    countryOfState(name),
    countryOfTown(name),
    countryOfLargestTown(name),
  ];
  return rivals.some((rival) => rival !== undefined && rival !== country);
}

/** Whether the parts are the address of the town that the one at `at` names. */
function isAddressOf(town: Town, parts: string[], at: number, isPath: boolean): boolean {
  const [name = '', [one = '', other]] = [parts[at], parts.toSpliced(at, 1)];
  if (other !== undefined)
    return (
      (isStateOf(town, one) && isCountryOf(town, other)) || (isCountryOf(town, one) && isStateOf(town, other))
    );
  const isState = isStateOf(town, one);
  // `Singapore (SGP)` is a whole country.
  if (isCountryOf(town, name)) return false;
  if (!isState && !isCountryOf(town, one)) return false;
  if (!hasRival(name, town[1])) return true;
  const isLarge = town[3] >= LEAST_PEOPLE_OF_NAMESAKE;
  if (at > 0) return isPath && (isState || (isLarge && !countriesNamed(name)));
  const isNamesake = isState ? countryOfState(name) !== undefined : countriesNamed(name) !== undefined;
  return isNamesake ? isLarge : isState;
}

/**
 * The country of a town that stands with its state, its country or both, in any order: `US, TX, Paris` or `Texas - El Paso`.
 * `isPath`: dashes join the parts, which so are no list.
 */
export function countryOfAddress(parts: string[], isPath: boolean): string | undefined {
  if (parts.length !== 2 && parts.length !== 3) return undefined;
  const towns = parts.flatMap((part, at) =>
    townsNamed(part).filter((town) => isAddressOf(town, parts, at, isPath)),
  );
  const [country, other] = new Set(towns.map(([, country]) => country));
  return other ? undefined : country;
}
