const EU = 'AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK';
const EEA = `${EU} IS LI NO`;
const EUROPE = `${EEA} AD AL BA BY CH GB MC MD ME MK RS SM UA VA XK`;
const MIDDLE_EAST = 'AE BH EG IL IQ IR JO KW LB OM PS QA SA SY TR YE';
const NORTH_AFRICA = 'DZ EG LY MA TN';
const AFRICA =
  `${NORTH_AFRICA} AO BF BI BJ BW CD CF CG CI CM CV DJ ER ET GA GH GM GN GQ GW KE KM LR LS MG ML MR MU ` +
  'MW MZ NA NE NG RW SC SD SL SN SO SS ST SZ TD TG TZ UG ZA ZM ZW';
const SOUTHEAST_ASIA = 'BN ID KH LA MM MY PH SG TH TL VN';
const ASIA = `${SOUTHEAST_ASIA} AF BD BT CN HK IN JP KG KR KZ LK MN MO MV NP PK TJ TM TW UZ`;
const OCEANIA = 'AU FJ FM KI MH NR NZ PG PW SB TO TV VU WS';
const NORTH_AMERICA = 'CA MX US';
const CENTRAL_AMERICA = 'BZ CR GT HN NI PA SV';
const SOUTH_AMERICA = 'AR BO BR CL CO EC GY PE PY SR UY VE';
const LATIN_AMERICA = `MX ${CENTRAL_AMERICA} ${SOUTH_AMERICA} CU DO HT PR`;

/** The names of a region, as `folded` writes them, and its countries. */
export const REGIONS: Record<string, string> = {
  'eu|ue|european union': EU,
  'eea|european economic area|european economic': EEA,
  'europe|europa|europaweit': EUROPE,
  emea: `${EUROPE} ${MIDDLE_EAST} ${AFRICA} AM AZ GE`,
  'middle east': MIDDLE_EAST,
  mena: `${MIDDLE_EAST} ${NORTH_AFRICA}`,
  africa: AFRICA,
  asia: ASIA,
  'southeast asia|south east asia': SOUTHEAST_ASIA,
  'south asia': 'AF BD BT IN LK MV NP PK',
  'apac|apj|asia pacific': `${ASIA} ${OCEANIA}`,
  oceania: OCEANIA,
  anz: 'AU NZ',
  'north america|n america|noram|namer': NORTH_AMERICA,
  'northern america': 'CA US',
  'central america': CENTRAL_AMERICA,
  'south america': SOUTH_AMERICA,
  'latam|latin america|latinoamerica|america latina': LATIN_AMERICA,
  'americas|amer|north south america': `${NORTH_AMERICA} ${LATIN_AMERICA} AG BB BS DM GD JM KN LC TT VC`,
  dach: 'AT CH DE',
  benelux: 'BE LU NL',
  nordics: 'DK FI IS NO SE',
  scandinavia: 'DK NO SE',
  baltics: 'EE LT LV',
  iberia: 'ES PT',
  'uki|uk i': 'GB IE',
  'us|usa|us states|united states of america|continental us|contiguous us|continental united states|contiguous united states|eeuu|eua':
    'US',
  'uk|great britain|britain|england|scotland|wales|northern ireland': 'GB',
  uae: 'AE',
  ksa: 'SA',
  polska: 'PL',
  sverige: 'SE',
  belgie: 'BE',
  'holland|nederland': 'NL',
  'deutschlands|deutschlandweit': 'DE',
  'czech republic': 'CZ',
  'turkey|turkiye': 'TR',
  'korea|republic of korea': 'KR',
  'hong kong|hongkong': 'HK',
  'macau|macao': 'MO',
  'russian federation': 'RU',
  'viet nam': 'VN',
  'ivory coast': 'CI',
  myanmar: 'MM',
  palestine: 'PS',
  macedonia: 'MK',
  bosnia: 'BA',
};

/** The three-letter codes of the countries that postings name most, each with its two-letter code. */
export const LONG_CODES: ReadonlyMap<string, string> = new Map(
  (
    'ARG:AR AUS:AU AUT:AT BEL:BE BRA:BR CAN:CA CHE:CH CHL:CL CHN:CN COL:CO CZE:CZ DEU:DE DNK:DK ESP:ES FIN:FI ' +
    'FRA:FR GBR:GB IND:IN IRL:IE ISR:IL ITA:IT JPN:JP KOR:KR MEX:MX NLD:NL NOR:NO NZL:NZ PHL:PH POL:PL PRT:PT ' +
    'ROU:RO SGP:SG SWE:SE UKR:UA ZAF:ZA'
  )
    .split(' ')
    .map((pair) => [pair.slice(0, 3), pair.slice(4)]),
);
