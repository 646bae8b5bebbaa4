import { flagOf } from './flags.js';

/** The formal names of countries, and their forms in ISO 3166, which hiring systems list with commas and brackets in them. */
const FORMAL_NAMES: Record<string, string> = {
  BO: 'Plurinational State of+Bolivia',
  BQ: 'Bonaire,? S(?:i|ai)nt Eustatius and Saba',
  CC: String.raw`Cocos \(Keeling\) Islands`,
  CD: String.raw`Democratic Republic of(?: the)?+Congo|DR Congo|Congo(?: - Kinshasa| \(Kinshasa\))`,
  CG: String.raw`Republic of(?: the)?+Congo|Congo(?: - Brazzaville| \(Brazzaville\))`,
  CN: "People['’]s Republic of+China",
  FK: String.raw`Falkland Islands \(Malvinas\)`,
  FM: 'Federated States of+Micronesia',
  GB: 'United Kingdom of Great Britain and Northern Ireland',
  HK: 'Hong Kong SAR(?:,? China)?',
  HM: 'Heard Island and McDonald Islands',
  IE: 'Republic of+Ireland',
  IR: 'Islamic Republic of+Iran',
  KP: "Democratic People['’]s Republic of+Korea",
  KR: 'Republic of+Korea',
  LA: "Lao People['’]s Democratic Republic",
  MD: 'Republic of+Moldova',
  MF: String.raw`Saint Martin \(French part\)`,
  MK: 'former Yugoslav Republic of+Macedonia',
  MO: 'Maca[ou] SAR(?:,? China)?',
  NL: 'Kingdom of the+Netherlands',
  PN: 'Pitcairn(?! Islands)',
  PS: 'State of+Palestine|Palestinian Territory(?:, Occupied)?',
  SA: 'Kingdom of+Saudi Arabia',
  SH: 'Saint Helena, Ascension and Tristan da Cunha',
  SK: 'Slovak Republic',
  SX: String.raw`Sint Maarten \(Dutch part\)`,
  SY: 'Syrian Arab Republic',
  SZ: 'Swaziland',
  TL: 'East Timor',
  TW: 'Province of China+Taiwan',
  TZ: 'United Republic of+Tanzania',
  UM: 'United States Minor Outlying Islands',
  VA: String.raw`Holy See(?: \(Vatican City State\))?`,
  VE: 'Bolivarian Republic of+Venezuela',
  VG: 'British+Virgin Islands',
  VI: String.raw`U\.S\.+Virgin Islands`,
};

/** `Republic of+Korea` stands for "Republic of Korea", "Korea, Republic of" and "Korea (Republic of)". */
function inEachOrder(names: string): string {
  return names.replace(
    /([^|+]+)\+([^|+]+)/g,
    (_, form: string, name: string) =>
      String.raw`${form} ${name}|${name}, (?:the )?${form}(?! \p{L})|${name} \((?:the )?${form}\)`,
  );
}

const CODES = Object.keys(FORMAL_NAMES);
const FORMAL_NAME = new RegExp(
  String.raw`\b(?:${Object.values(FORMAL_NAMES)
    .map((names) => `(${inEachOrder(names)})`)
    .join('|')})(?!\p{L})`,
  'giu',
);

const AND_BESIDE_FLAG = / (?:and|&) (?:the )?(?=\p{RI})|(?<=\p{RI}) (?:and|&) /gu;

/** Puts its flag in the place of each formal name, so that a list can be split at its commas. */
export function withoutFormalNames(text: string): string {
  const flagged = text.replace(FORMAL_NAME, (_, ...groups: unknown[]) =>
    flagOf(CODES[groups.findIndex(Boolean)] ?? ''),
  );
  return flagged === text ? text : flagged.replace(AND_BESIDE_FLAG, ', ');
}
