const CODES: ReadonlySet<string> = new Set(Intl.supportedValuesOf('currency'));
/** Codes that are more often words, in text that is all capitals. */
const WORDS = ['ALL', 'TOP', 'CUP'];

const SIGNS: [RegExp, string][] = [
  [
    /US ?\$|\$ ?US\b|usd|\bUSA?[ -]doll[aá]r|d[oó]ll?ar(?:e?s)? (?:US\b|am[eé]rica[in]|estadounidense|des États-Unis)|米ドル|美[元金]/i,
    'USD',
  ],
  [/\b(?:CA?N?|CDN) ?\$|\$ ?CA\b|\bcad\b/i, 'CAD'],
  [/^[^$]*(?:\$[^$]{1,20}){1,2}(?<=[\dkK] ?)(?:CAN|CDN)(?=$|[.;)]| per )/, 'CAD'],
  [/\bAU?\$|\baud\b/i, 'AUD'],
  [/NZ\$/, 'NZD'],
  [/\bSG?\$/, 'SGD'],
  [/HK\$/, 'HKD'],
  [/NT\$/, 'TWD'],
  [/RD\$/, 'DOP'],
  [/MX\$|pesos mexicanos/i, 'MXN'],
  [/\bR\$|\breais\b/, 'BRL'],
  [/€|(?<![a-z])eur(?:os?|a)?(?![a-z])|ユーロ|[欧歐]元|евро/i, 'EUR'],
  [/£|gbp/i, 'GBP'],
  [/chf/i, 'CHF'],
  [/₹|\binr\b|lpa\b/i, 'INR'],
  [/zł|pln/i, 'PLN'],
  [/Kč/i, 'CZK'],
  [/円/, 'JPY'],
  [/CN¥|RMB/, 'CNY'],
  [/₩/, 'KRW'],
  [/₽|\bRUR\b/, 'RUB'],
  [/бел\S{0,8} ?руб/i, 'BYN'],
  [/₪/, 'ILS'],
  [/₺|\d ?TL\b/, 'TRY'],
  [/₴|грн/, 'UAH'],
  [/\d(?: ?k)? ?Ft\b(?!\.? [A-Z])/, 'HUF'],
  [/\bKShs?\b/i, 'KES'],
  [/₱/, 'PHP'],
  [/₦/, 'NGN'],
  [/₡/, 'CRC'],
  [/₫/, 'VND'],
  [/฿/, 'THB'],
  [/₸/, 'KZT'],
  [/₲/, 'PYG'],
  [/₵/, 'GHS'],
  [/৳/, 'BDT'],
  [/\bRM ?\d/, 'MYR'],
  [/\bRp\.? ?\d/, 'IDR'],
  [/\bS\/\.? ?\d/, 'PEN'],
];

const LEAST_YEARLY_PESOS = 100_000;
const SMALL_PESOS = ['ARS', 'CLP', 'COP'];
/** In Spanish, `$` is often a peso. */
const IN_SPANISH =
  /^(?!.*(?:d[oó]lar|\dk\b|\/yr)).*\b(?:mes|mensual(?:es)?|año|anual(?:es)?|semana(?:l|les)?)\b/i;

/** Besides the US dollar, these are written `$` at home. Each starts with its country's code. */
const OTHER_DOLLARS = ['CAD', 'AUD', 'NZD', 'SGD', 'HKD'];
export const WRITTEN_AS_DOLLAR: readonly string[] = ['USD', ...OTHER_DOLLARS, 'MXN'];

/** These count only where no sign does, as "$2,000, paid in naira" is in dollars. */
const NAMES = {
  baht: 'THB',
  forint: 'HUF',
  naira: 'NGN',
  ringgit: 'MYR',
  rupiah: 'IDR',
  shekel: 'ILS',
  yen: 'JPY',
  zloty: 'PLN',
};
/** So do these codes in lower case, and only beside an amount. */
const SMALL_CODES =
  'aed brl czk dkk egp hkd huf idr jpy krw mxn myr ngn nok nzd php pkr sek sgd thb vnd zar'.split(' ');

interface SharedSign {
  sign: RegExp;
  among: string;
  usually: string | null;
}

function soleSign(pattern: string, code: string): SharedSign {
  return { sign: new RegExp(pattern, 'i'), among: code, usually: code };
}

/** Signs and names that leave a doubt. The job's country picks one of `among`; else it is `usually`. */
const SHARED_SIGNS: SharedSign[] = [
  { sign: /\bpesos?\b/i, among: 'MXN ARS CLP COP PHP', usually: null },
  { sign: /\$|d[oó]ll?ar/i, among: WRITTEN_AS_DOLLAR.join(' '), usually: 'USD' },
  {
    sign: /\bRs(?![a-z])|₨|rupees?|\bla(?:c|kh)s?\b|\b\d\d?,\d\d,\d{3}\b/i,
    among: 'PKR LKR NPR MUR',
    usually: 'INR',
  },
  { sign: /\bR ?\d|\b[Rr]ands?\b/, among: 'ZAR BRL', usually: null },
  { sign: /руб/i, among: 'BYN', usually: 'RUB' },
  { sign: /\b(?:DH|[Dd]irham)s?\b/, among: 'MAD AED', usually: null },
  { sign: /(?<![美港日欧歐])元|\byuan\b/i, among: 'CNY TWD HKD', usually: null },
  { sign: /¥/, among: 'CNY', usually: 'JPY' },
  { sign: /(?<![a-z])kr(?:on(?:a|e|[eou]r))?\b/i, among: 'SEK NOK DKK ISK', usually: null },
  { sign: /\bpounds?\b/i, among: 'GBP', usually: null },
  { sign: /\bfrancs?\b|\bFranken\b/i, among: 'CHF', usually: null },
  { sign: /\blei\b/i, among: 'RON', usually: null },
  { sign: /\bro?ubles?\b/i, among: 'BYN', usually: null },
  // None of their countries has its currency in `NATIONAL_CURRENCIES`.
  { sign: /\b(?:dinar|lira|riy?al|shilling)s?\b/i, among: '', usually: null },
  ...Object.entries(NAMES).map(([name, code]) => soleSign(`\\b${name}s?\\b`, code)),
  ...SMALL_CODES.map((code) => soleSign(`\\dk? ?${code}\\b|\\b${code} ?\\d`, code.toUpperCase())),
];

const EURO_COUNTRIES = 'AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MT NL PT SI SK'.split(' ');
/** Each of these starts with its country's code. */
const NATIONAL_CURRENCIES =
  'USD CAD AUD NZD SGD HKD MXN BRL GBP CHF SEK NOK DKK ISK PLN CZK HUF RON INR JPY CNY TWD KRW ZAR ILS AED MAD PHP PKR LKR NPR MUR ARS CLP COP BYN'.split(
    ' ',
  );

export function currencyOfCountry(country: string | undefined): string | null {
  if (!country) return null;
  if (EURO_COUNTRIES.includes(country)) return 'EUR';
  return NATIONAL_CURRENCIES.find((code) => code.startsWith(country)) ?? null;
}

export function hasOwnDollar(country: string | undefined): boolean {
  return OTHER_DOLLARS.includes(currencyOfCountry(country) ?? '');
}

/** The currencies that a text names beyond doubt. */
export function namedCurrencies(text: string): string[] {
  const codes = (text.match(/(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])/g) ?? []).filter(
    (code) => CODES.has(code) && !WORDS.includes(code),
  );
  return [...new Set([...codes, ...SIGNS.filter(([sign]) => sign.test(text)).map(([, code]) => code)])];
}

export function hasSharedSign(text: string): boolean {
  return SHARED_SIGNS.some(({ sign }) => sign.test(text));
}

/** Pay in pesos is given by the month, and never called dollars. In English, by the hour or below the minimum wage, it is in dollars too. */
function isDollarsInMexico(text: string, amount: number): boolean {
  if (/peso/i.test(text)) return false;
  if (/d[oó]ll?ar/i.test(text)) return true;
  return /\b(?:hour|hr)/i.test(text) || (/\b(?:year|yr|annual)/i.test(text) && amount < LEAST_YEARLY_PESOS);
}

/** `amount` is the highest in the text. */
export function currencyOfSharedSign(
  text: string,
  country: string | undefined,
  amount = Infinity,
): string | null {
  const shared = SHARED_SIGNS.find(({ sign }) => sign.test(text));
  const local = currencyOfCountry(country);
  if (shared?.usually === 'USD') {
    const isSpanish = IN_SPANISH.test(text);
    if (isSpanish && !country) return null;
    // In these pesos, no pay has fewer than six digits.
    const isInPesos = isSpanish
      ? /\d{3}[.,\s]?\d{3}/
      : /^(?!.*(?:d[oó]ll?ar|year|yr|annual)).*(?:\d{3}\.\d{3}|\d,\d{3},\d{3})/i;
    if (local && SMALL_PESOS.includes(local) && isInPesos.test(text)) return local;
  }
  if (!local || !shared?.among.includes(local)) return shared?.usually ?? null;
  return local === 'MXN' && isDollarsInMexico(text, amount) ? 'USD' : local;
}

/** A cell that holds only a currency: `eur`, `€`, `US$`. */
export function readCurrency(text: string, country?: string): string | null {
  const code = text.toUpperCase();
  return CODES.has(code) ? code : (namedCurrencies(text)[0] ?? currencyOfSharedSign(text, country));
}
