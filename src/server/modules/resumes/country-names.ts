import { COUNTRY_CODES } from '../../../core/domain/countries.js';

const english = new Intl.DisplayNames('en', { type: 'region' });

const CODES = new Map([
  ...COUNTRY_CODES.map((code) => [english.of(code)?.toLowerCase() ?? code, code] as const),
  ...Object.entries({ usa: 'US', 'united states of america': 'US', uk: 'GB', england: 'GB', scotland: 'GB' }),
  ...Object.entries({ uae: 'AE', turkey: 'TR', 'czech republic': 'CZ', 'the netherlands': 'NL' }),
  ...Object.entries({ deutschland: 'DE', brasil: 'BR', españa: 'ES', méxico: 'MX', italia: 'IT' }),
]);

export function countryNamed(name: string): string | undefined {
  return CODES.get(name.trim().toLowerCase());
}
