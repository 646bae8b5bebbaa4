import { folded } from '../../../platform/folded.js';
import { countriesNamed } from './country-names.js';
import { countryOfCodedTown, isTownOfState } from './gazetteer.js';

/** Several of these names are also towns or provinces elsewhere, so one counts only after a town of its own. */
const BRAZILIAN_STATES = new Map(
  (
    'AC acre|AL alagoas|AP amapa|AM amazonas|BA bahia|CE ceara|DF distrito federal|ES espirito santo|GO goias|MA maranhao|' +
    'PA para|PB paraiba|PR parana|PI piaui|RJ rio de janeiro|RO rondonia|RR roraima|SC santa catarina|SP sao paulo|SE sergipe|TO tocantins'
  )
    .split('|')
    .map((state) => [state.slice(3), state.slice(0, 2)]),
);
const TOWN_AND_STATE = /^([^,]{2,40}), (?:Estado d[eo] |State of )?([^,()]{2,20}?)(?:, Bra[sz]il)?(?= \(|$)/;
/** France Travail puts the number of the department first: `33 - Bordeaux (33000)` or `75 - PARIS 08`. */
const DEPARTMENT_AND_TOWN =
  /^(?:\d\d|2[AB]) - (\D{2,40}?)(?: \d\d?(?:er?)?(?: Arrondissement)?)?(?: \(\d{5}\))?$/;

/** Rewrites an address for readers at home, such as `Curitiba, Paraná`, as one that names its country: `PR, Brazil`. */
export function withCountryOfAddress(given: string): string {
  const text = given.trim();
  const french = DEPARTMENT_AND_TOWN.exec(text)?.[1];
  if (french && countryOfCodedTown(french, 'FR') === 'FR') return `${french}, France`;
  const [address = '', town = '', state = ''] = TOWN_AND_STATE.exec(text) ?? [];
  // `Montenegro, RS` would pass for two countries.
  const code = BRAZILIAN_STATES.get(folded(state)) ?? (countriesNamed(town) && state.length === 2 && state);
  return code && isTownOfState(town, 'BR', code) ? `${code}, Brazil${text.slice(address.length)}` : given;
}
