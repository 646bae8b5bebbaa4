import { isCountryCode } from '../../../../core/domain/countries.js';

const FLAG = /\p{Regional_Indicator}{2}/gu;
const FLAG_OFFSET = 0x1f1e6 - 'A'.charCodeAt(0);

/** The codes of the countries whose flags a text holds. */
export function flagsIn(text: string): string[] {
  return (text.match(FLAG) ?? [])
    .map((flag) => String.fromCharCode(...[...flag].map((half) => (half.codePointAt(0) ?? 0) - FLAG_OFFSET)))
    .filter(isCountryCode);
}

export function flagOf(code: string): string {
  return String.fromCodePoint(...[...code].map((letter) => letter.charCodeAt(0) + FLAG_OFFSET));
}
