import { codeOfState, countryOfState } from '../../../platform/states.js';
import { countryOfTown } from '../../../platform/towns.js';
import { countriesNamed } from './country-names.js';
import { countryOfLargestTown, type Town, townsNamed } from './gazetteer.js';
import { LONG_CODES } from './regions.js';

/** A town of this size outweighs a better-known place of its name: `Armenia, Colombia` or `Ontario, California`. */
const LEAST_PEOPLE_OF_NAMESAKE = 50_000;

/** In a path, the town comes last and a dash leads to it. */
type Order = 'town first' | 'town last' | 'path';

function isStateOf([, country, state]: Town, part: string): boolean {
  return part === state || codeOfState(part.replace(/^(?:Estado d[eo]|State of) /, ''), country) === state;
}

function isCountryOf([, country]: Town, part: string): boolean {
  return (LONG_CODES.get(part) ?? countriesNamed(part)?.join() ?? part) === country;
}

/** The country, or the countries, that a name stands for without the gazetteer. */
export function bestKnownAs(name: string): string | undefined {
  return countriesNamed(name)?.join() ?? countryOfState(name) ?? countryOfTown(name);
}

/** A town beside only its state or its country. Where its name also means a place abroad, the two may be a list. */
function isPairOf(town: Town, name: string, other: string, order: Order): boolean {
  const [, country, , people] = town;
  const [isState, known] = [isStateOf(town, other), bestKnownAs(name)];
  // `Singapore (SGP)` is a whole country, and `CA - Ontario` a province with its country.
  if (isCountryOf(town, name) || (known === other && known !== country)) return false;
  if (!isState && !isCountryOf(town, other)) return false;
  if ((known ?? countryOfLargestTown(name)) === country) return true;

  const isLarge = people >= LEAST_PEOPLE_OF_NAMESAKE;
  if (order === 'town first') {
    const isNamesake = isState ? countryOfState(name) !== undefined : countriesNamed(name) !== undefined;
    return isNamesake ? isLarge : isState;
  }
  return order === 'path' && (isState ? isLarge || !known : isLarge && !countriesNamed(name));
}

/** Whether the parts are the address of the town that the one at `at` names. */
function isAddressOf(town: Town, parts: string[], at: number, isPath: boolean): boolean {
  const [one = '', other] = parts.toSpliced(at, 1);
  if (other === undefined)
    return isPairOf(town, parts[at] ?? '', one, at === 0 ? 'town first' : isPath ? 'path' : 'town last');
  return (
    (isStateOf(town, one) && isCountryOf(town, other)) || (isCountryOf(town, one) && isStateOf(town, other))
  );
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
