import { COUNTRY_CODES } from '../../../../core/domain/countries.js';
import { memoized } from '../../../../core/domain/memoized.js';
import { folded } from '../../../platform/folded.js';
import { REGIONS } from './regions.js';

/** English comes last, so that its reading of a name wins. */
const LANGUAGES = ['pt', 'es', 'fr', 'de', 'en'];
/** In another language these name small countries, but a job's place means a town in Iberia or Latin America. */
const LARGER_AS_TOWNS = [
  'granada',
  'guadalupe',
  'salvador',
  'san bartolome',
  'san martin',
  'santa elena',
  'santa helena',
  'santa lucia',
  'sao martinho',
];
const ENGLISH = new Intl.DisplayNames('en', { type: 'region' });

let known: Map<string, string[]> | undefined;

const keyOf = memoized((name) =>
  folded(name)
    .replace(/\b(?:the|and) /g, '')
    .replace(/^saint /, 'st '),
);

function learnNames(): Map<string, string[]> {
  const names = new Map<string, string[]>();
  for (const language of LANGUAGES) {
    const display = new Intl.DisplayNames(language, { type: 'region' });
    for (const code of COUNTRY_CODES) names.set(keyOf(display.of(code) ?? code), [code]);
  }
  for (const name of LARGER_AS_TOWNS) names.delete(name);
  for (const [aliases, codes] of Object.entries(REGIONS)) {
    for (const alias of aliases.split('|')) names.set(alias, codes.split(' '));
  }
  return names;
}

/** The countries that the name of a country or a region stands for. */
export function countriesNamed(name: string): string[] | undefined {
  return (known ??= learnNames()).get(keyOf(name));
}

export function countryName(code: string): string {
  return ENGLISH.of(code) ?? code;
}
