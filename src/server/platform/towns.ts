import { folded } from './folded.js';

/** The codes of states and provinces, for the countries whose addresses use them. */
const STATE_CODES: Record<string, string> = {
  US:
    'AL AK AZ AR CA CO CT DC DE FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO ' +
    'MT NE NV NH NJ NM NY NC ND OH OK OR PA RI SC SD TN TX UT VT VA WA WV WI WY',
  CA: 'AB BC MB NB NL NS NT NU ON PE QC SK YT',
  AU: 'ACT NSW NT QLD SA TAS VIC WA',
  BR: 'AC AL AM AP BA CE DF ES GO MA MG MS MT PA PB PE PI PR RJ RN RO RR RS SC SE SP TO',
  IN: 'AP AS BR CH DL GA GJ HR KA KL MH MP PB RJ TG TN TS UP WB',
  DE: 'BB BW BY HB HE HH MV NI NW RP SH SL SN ST TH',
};

/** Georgia is missing, because it is a country too. */
const STATES: Record<string, string> = {
  US:
    'alabama|alaska|arizona|arkansas|california|colorado|connecticut|dc|delaware|district of columbia|florida|hawaii|' +
    'idaho|illinois|indiana|iowa|kansas|kentucky|louisiana|maine|maryland|massachusetts|michigan|minnesota|' +
    'mississippi|missouri|montana|nebraska|nevada|new hampshire|new jersey|new mexico|new york|north carolina|' +
    'north dakota|ohio|oklahoma|oregon|pennsylvania|rhode island|south carolina|south dakota|tennessee|texas|utah|' +
    'vermont|virginia|washington|west virginia|wisconsin|wyoming',
  CA: 'alberta|british columbia|manitoba|newfoundland|nova scotia|ontario|prince edward island|quebec|saskatchewan',
  AU: 'new south wales|queensland|south australia|tasmania|western australia',
  IN:
    'andhra pradesh|assam|bihar|chandigarh|chhattisgarh|goa|gujarat|haryana|jharkhand|karnataka|kerala|madhya pradesh|' +
    'maharashtra|odisha|rajasthan|tamil nadu|telangana|uttar pradesh|uttarakhand|west bengal',
  GB:
    'bedfordshire|berkshire|buckinghamshire|cambridgeshire|cheshire|derbyshire|gloucestershire|hampshire|hertfordshire|' +
    'lancashire|leicestershire|lincolnshire|merseyside|midlands|northamptonshire|nottinghamshire|oxfordshire|shropshire|' +
    'staffordshire|tyne and wear|tyne wear|warwickshire|wiltshire|worcestershire|yorkshire',
  DE:
    'baden wurttemberg|bavaria|bayern|hesse|hessen|lower saxony|mecklenburg vorpommern|niedersachsen|nordrhein westfalen|' +
    'north rhine westphalia|rheinland pfalz|rhineland palatinate|saarland|sachsen|sachsen anhalt|schleswig holstein|thuringen',
  BR: 'mato grosso|mato grosso do sul|minas gerais|pernambuco|rio grande do norte|rio grande do sul',
  ES: 'andalucia|catalonia|cataluna|catalunya|community of madrid|comunidad de madrid|comunidad valenciana|pais vasco',
  FR: 'auvergne rhone alpes|hauts de france|ile de france|nouvelle aquitaine|occitanie|pays de la loire|provence alpes cote d azur',
  MX: 'jalisco|nuevo leon',
};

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

function lookUp(table: Record<string, string>): (name: string) => string | undefined {
  const countries = new Map(
    Object.entries(table).flatMap(([country, names]) => names.split('|').map((name) => [name, country])),
  );
  return (name) => countries.get(folded(name));
}

export const countryOfState: (name: string) => string | undefined = lookUp(STATES);
export const countryOfTown: (name: string) => string | undefined = lookUp(TOWNS);

export function isStateCode(code: string, country: string): boolean {
  return /^[A-Z]{2,3}$/.test(code) && ` ${STATE_CODES[country] ?? ''} `.includes(` ${code} `);
}
