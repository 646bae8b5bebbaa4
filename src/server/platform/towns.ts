import { fold } from '../../core/domain/fold-text.js';
import { folded } from './folded.js';

/** Towns that people name without their country, and mean only one place by. */
const TOWNS: Record<string, string> = {
  US:
    'atlanta|austin|baltimore|bay area|bellevue|berkeley|boise|boston|boulder|brooklyn|charlotte|chicago|' +
    'colorado springs|cupertino|dallas|denver|detroit|houston|indianapolis|irvine|las vegas|los angeles|menlo park|' +
    'miami|minneapolis|mountain view|nashville|new york city|nyc|oakland|orlando|palo alto|philadelphia|phoenix|pittsburgh|' +
    'portland|raleigh|redwood city|sacramento|salt lake city|san diego|san francisco|san francisco bay|san mateo|' +
    'santa clara|santa monica|seattle|sf|sf bay|sunnyvale|tampa|washington dc',
  CA: 'calgary|charlottetown|edmonton|montreal|ottawa|regina|saskatoon|toronto|vancouver|winnipeg',
  GB: 'belfast|edinburgh|glasgow|leeds|london|manchester',
  DE: 'berlin|bonn|bremen|cologne|dortmund|dresden|dusseldorf|frankfurt|frankfurt am main|hamburg|karlsruhe|koln|leipzig|munchen|munich|nuremberg|nurnberg|stuttgart',
  IN: 'ahmedabad|bangalore|bengaluru|chennai|coimbatore|delhi|gurgaon|gurugram|hyderabad|kolkata|mumbai|new delhi|noida|pune',
  AE: 'abu dhabi|dubai',
  AL: 'tirana',
  AM: 'yerevan',
  AR: 'buenos aires',
  AT: 'vienna|wien',
  AU: 'adelaide|brisbane|canberra|fremantle|melbourne|perth|sydney',
  AZ: 'baku',
  BD: 'dhaka',
  BE: 'antwerp|brussels|ghent',
  BG: 'sofia',
  BR:
    'belem|belo horizonte|blumenau|brasilia|campinas|campo grande|cuiaba|curitiba|florianopolis|fortaleza|joinville|' +
    'maceio|porto alegre|recife|rio de janeiro|sao paulo',
  CH: 'basel|bern|geneva|geneve|lausanne|luzern|st gallen|zurich',
  CN: 'beijing|shanghai|shenzhen',
  CO: 'bogota|medellin',
  CY: 'limassol|nicosia',
  CZ: 'prague',
  DK: 'copenhagen',
  EC: 'quito',
  EE: 'tallinn',
  EG: 'cairo',
  ES: 'barcelona|madrid',
  FI: 'helsinki',
  FR: 'lyon|paris',
  GE: 'tbilisi',
  GH: 'accra',
  HR: 'zagreb',
  HU: 'budapest',
  ID: 'jakarta',
  IE: 'dublin',
  IL: 'haifa|tel aviv',
  IT: 'bergamo|bologna|brescia|catania|firenze|genova|milan|milano|modena|napoli|padova|roma|rome|torino',
  JP: 'tokyo',
  KE: 'nairobi',
  KR: 'seoul',
  KZ: 'almaty',
  LT: 'vilnius',
  LV: 'riga',
  MA: 'casablanca|rabat',
  MD: 'chisinau',
  ME: 'podgorica',
  MT: 'sliema|st julians|valletta',
  MX: 'cdmx|ciudad de mexico|guadalajara|mexicali|mexico city|monterrey|tijuana',
  MY: 'kuala lumpur',
  NG: 'abuja',
  NL: 'amsterdam|rotterdam|utrecht',
  NO: 'oslo',
  NZ: 'auckland',
  PA: 'panama city',
  PH: 'manila',
  PK: 'islamabad|karachi|lahore',
  PL: 'gdansk|katowice|krakow|lodz|poznan|warsaw|warszawa|wroclaw',
  PT: 'lisboa|lisbon|porto',
  RO: 'bucharest',
  RS: 'belgrade|beograd|novi sad',
  SA: 'riyadh',
  SE: 'stockholm',
  SI: 'ljubljana',
  SK: 'bratislava',
  TH: 'bangkok',
  TN: 'tunis',
  TR: 'ankara|istanbul',
  TW: 'taipei',
  UA: 'kiev|kyiv|lviv',
  UY: 'montevideo',
  VN: 'hanoi|ho chi minh city',
  ZA: 'cape town|johannesburg',
};

/** Towns with the code of their own province, which elsewhere stands for a country or one of its states. */
const WITH_PROVINCE = new Set(
  (
    'amsterdam nh|barcelona ct|basel bs|bergamo bg|berlin be|bern be|bologna bo|brescia bs|catania ct|geneve ge|genova ge|' +
    'johannesburg gp|luzern lu|madrid md|mexicali bc|milano mi|modena mo|monterrey nl|napoli na|padova pd|roma rm|' +
    'st gallen sg|tijuana bc|torino to|utrecht ut|zurich zh'
  ).split('|'),
);

export function isProvinceOf(town: string, code: string): boolean {
  return WITH_PROVINCE.has(folded(`${town} ${code}`));
}

const COUNTRIES = new Map(
  Object.entries(TOWNS).flatMap(([country, names]) => names.split('|').map((name) => [name, country])),
);

export function countryOfTown(name: string): string | undefined {
  return COUNTRIES.get(folded(fold(name)));
}
