import { readFileSync } from 'node:fs';
import { fold } from '../../../../core/domain/fold-text.js';
import { packagePath } from '../../../package-root.js';
import { folded } from '../../../platform/folded.js';
import { isStateCode } from '../../../platform/towns.js';

/** Only towns in the US have their state. */
type Town = [name: string, country: string, state: string, people: number];

/** A smaller town is seldom named without its state or country. */
const LEAST_PEOPLE_OF_BARE_TOWN = 30_000;
/** A namesake below this size is not the one that is meant. */
const LEAST_PEOPLE_OF_NAMESAKE = 5000;
const MAX_CODE_LENGTH = 3;
/** Towns have these names, but a job's place more often means a county, a region or no place at all. */
const NO_TOWNS = new Set(
  (
    'avon|cornwall|cumberland|devon|essex|kent|norfolk|somerset|suffolk|surrey|' +
    'columbia|central|east|north|south|west|metro|midland|delta|pacific|' +
    'alliance|city center|city centre|commerce|downtown|enterprise|fleet|independence|mission|mobile|normal|sale|union|university'
  ).split('|'),
);

let townsByName: Map<string, Town[]> | undefined;

function keyOf(name: string): string {
  return fold(name)
    .toLowerCase()
    .replace(/^(?:(s)ainte?|(f)ort|(m)ount)\b/, '$1$2$3t')
    .replace(/[\s.'‘-]/g, '');
}

function readTowns(): Map<string, Town[]> {
  const file = readFileSync(packagePath('dist/server/gazetteer.json'), 'utf8');
  const byName = new Map<string, Town[]>();
  for (const town of (JSON.parse(file) as { towns: Town[] }).towns) {
    const key = keyOf(town[0]);
    byName.set(key, [...(byName.get(key) ?? []), town]);
  }
  return byName;
}

function townsNamed(name: string): Town[] {
  return (townsByName ??= readTowns()).get(keyOf(name)) ?? [];
}

function withoutVillages(towns: Town[]): Town[] {
  return towns.filter(([, , , people]) => people >= LEAST_PEOPLE_OF_NAMESAKE);
}

function soleCountryOf(towns: Town[]): string | undefined {
  const [country, other] = new Set(towns.map(([, country]) => country));
  return other ? undefined : country;
}

/** `Palatine, IL` is in Illinois and `Holon, IL` in Israel. Nothing, where both readings have such a town or neither has. */
export function countryOfCodedTown(name: string, code: string): string | undefined {
  const fits = ([, country, state]: Town): boolean =>
    country === code || (state ? state === code : isStateCode(code, country));
  const towns = townsNamed(name).filter(fits);
  return soleCountryOf(towns) ?? soleCountryOf(withoutVillages(towns));
}

/** The country of a town that is named alone, unless another country has a town of that name too. */
export function countryOfBareTown(name: string): string | undefined {
  const towns = withoutVillages(townsNamed(name));
  const isWellKnown = towns.some(([, , , people]) => people >= LEAST_PEOPLE_OF_BARE_TOWN);
  return isWellKnown && name.length > MAX_CODE_LENGTH && !NO_TOWNS.has(folded(name))
    ? soleCountryOf(towns)
    : undefined;
}
