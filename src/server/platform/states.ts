import { folded } from './folded.js';

/** States and provinces whose name tells their country. Where addresses use a code, it stands before the name. */
const TELLING: Record<string, string> = {
  US:
    'AL alabama|AK alaska|AZ arizona|AR arkansas|CA california|CO colorado|CT connecticut|DC dc|DE delaware|' +
    'DC district of columbia|FL florida|HI hawaii|ID idaho|IL illinois|IN indiana|IA iowa|KS kansas|' +
    'KY kentucky|LA louisiana|ME maine|MD maryland|MA massachusetts|MI michigan|MN minnesota|MS mississippi|' +
    'MO missouri|MT montana|NE nebraska|NV nevada|NH new hampshire|NJ new jersey|NM new mexico|NY new york|' +
    'NC north carolina|ND north dakota|OH ohio|OK oklahoma|OR oregon|PA pennsylvania|RI rhode island|' +
    'SC south carolina|SD south dakota|TN tennessee|TX texas|UT utah|VT vermont|VA virginia|WA washington|' +
    'WV west virginia|WI wisconsin|WY wyoming',
  CA:
    'AB alberta|BC british columbia|MB manitoba|NL newfoundland|NL newfoundland and labrador|' +
    'NT northwest territories|NS nova scotia|NU nunavut|ON ontario|PE prince edward island|QC quebec|' +
    'SK saskatchewan',
  AU:
    'ACT australian capital territory|NSW new south wales|NT northern territory|QLD queensland|' +
    'SA south australia|TAS tasmania|WA western australia',
  BR:
    'MT mato grosso|MS mato grosso do sul|MG minas gerais|PE pernambuco|RN rio grande do norte|' +
    'RS rio grande do sul',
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
  ES: 'andalucia|catalonia|cataluna|catalunya|community of madrid|comunidad de madrid|comunidad valenciana|pais vasco',
  FR: 'auvergne rhone alpes|hauts de france|ile de france|nouvelle aquitaine|occitanie|pays de la loire|provence alpes cote d azur',
  MX: 'jalisco|nuevo leon',
};

/** These names also mean a country, a town or a province elsewhere. */
const SHARED: Record<string, string> = {
  US: 'GA georgia',
  CA: 'NB new brunswick|YT yukon',
  AU: 'VIC victoria',
  BR:
    'AC acre|AL alagoas|AP amapa|AM amazonas|BA bahia|CE ceara|DF distrito federal|ES espirito santo|GO goias|' +
    'MA maranhao|PA para|PB paraiba|PR parana|PI piaui|RJ rio de janeiro|RO rondonia|RR roraima|' +
    'SC santa catarina|SP sao paulo|SE sergipe|TO tocantins',
};

/** Codes that are never matched with a name. */
const BARE_CODES: Record<string, string> = {
  IN: 'AP|AS|BR|CH|DL|GA|GJ|HR|KA|KL|MH|MP|PB|RJ|TG|TN|TS|UP|WB',
  DE: 'BB|BW|BY|HB|HE|HH|MV|NI|NW|RP|SH|SL|SN|ST|TH',
};

function statesIn(table: Record<string, string>): { country: string; code: string; name: string }[] {
  return Object.entries(table).flatMap(([country, states]) =>
    states.split('|').map((state) => {
      const [, code = '', name = ''] = /^([A-Z]*) ?(.*)/.exec(state) ?? [];
      return { country, code, name };
    }),
  );
}

const STATES = [TELLING, SHARED, BARE_CODES].flatMap(statesIn).filter(({ code }) => code);
const COUNTRIES = new Map(statesIn(TELLING).map(({ name, country }) => [name, country]));
const CODES = new Set(STATES.map(({ country, code }) => `${country} ${code}`));
const CODES_BY_NAME = new Map(
  STATES.flatMap(({ country, code, name }) => (name ? [[`${country} ${name}`, code]] : [])),
);

export function countryOfState(name: string): string | undefined {
  return COUNTRIES.get(folded(name));
}

export function isStateCode(code: string, country: string): boolean {
  return CODES.has(`${country} ${code}`);
}

/** The code of the state that has this name in the US, Canada, Australia or Brazil. */
export function codeOfState(name: string, country: string): string | undefined {
  return CODES_BY_NAME.get(`${country} ${folded(name)}`);
}
