import { countriesNamed } from './country-names.js';
import { countryOfCodedTown, isTownOfState } from './gazetteer.js';

const TOWN_AND_CODE = /^([^,]{2,40}), ([A-Z]{2})(?= \(|$)/;
/** France Travail puts the number of the department first: `33 - Bordeaux (33000)` or `75 - PARIS 08`. */
const DEPARTMENT_AND_TOWN =
  /^(?:\d\d|2[AB]) - (\D{2,40}?)(?: \d\d?(?:er?)?(?: Arrondissement)?)?(?: \(\d{5}\))?$/;

/** Rewrites an address for readers at home, such as `33 - Bordeaux`, as one that names its country. */
export function withCountryOfAddress(given: string): string {
  const text = given.trim();
  const french = DEPARTMENT_AND_TOWN.exec(text)?.[1];
  if (french && countryOfCodedTown(french, 'FR') === 'FR') return `${french}, France`;
  const [address = '', town = '', code = ''] = TOWN_AND_CODE.exec(text) ?? [];
  // `Montenegro, RS` would pass for two countries.
  const isBrazilian = countriesNamed(town) !== undefined && isTownOfState(town, 'BR', code);
  return isBrazilian ? `${address}, Brazil${text.slice(address.length)}` : given;
}
