import { amountsIn } from './amounts.js';
import { withAmountsMended } from './damaged-amounts.js';
import { dollarHomeOfLabel, dollarHomeOfNote } from './dollar-homes.js';
import { matchesOf } from './matches.js';
import { countsVariablePart, WITH_VARIABLE_PART } from './on-target.js';
import { BOUND, boundOf, endOfHeading } from './pay-bounds.js';
import {
  evidentPeriod,
  isImplausible,
  isInOddCents,
  isRange,
  isStrongCurrency,
  type Pay,
  parsePay,
  readPeriod,
} from './pay.js';
import { DAMAGED_DASH, sentenceAround } from './text.js';

/** Not every code of ISO 4217, as many of them are words or trades' abbreviations too. */
const CODE =
  'USD|EUR|GBP|CAD|AUD|NZD|SGD|CHF|INR|PLN|SEK|NOK|DKK|CZK|BRL|MXN|JPY|ZAR|AED|PHP|PKR|HKD|ILS|HUF|MYR|THB|IDR|KRW|NGN|KES|CLP|' +
  'ARS|BDT|BGN|CNY|COP|EGP|GHS|KZT|LKR|MAD|NPR|PEN|QAR|RMB|RON|RSD|RUB|SAR|TWD|UAH|UYU|VND';
export const SIGNS = '$€£₹¥₱₦₩';
const RAND = String.raw`R(?= ?\d{1,3}(?:[ ,]\d{3}(?!,\d{3} )|k)\b)`;
const SIGN = String.raw`(?:(?:US|CAN?|AU?|NZ|SG?|HK|MX|RD|C|R)\$|[${SIGNS}]|\bRs\.?|\bRM(?= ?\d+[,.]\d)|\b${RAND})`;
const BEFORE = String.raw`(?:(?:(?:${CODE}) ?)?${SIGN}|${CODE}) ?`;
const AFTER = String.raw` ?(?:(?:PLN|zł) ?\+ ?VAT\b|(?:CAN|CDN)(?=[.;)\n]|$| per )|(?:\((?=[A-Z]{3}(?! ?[$€£]?\d)))?(?:${CODE})\b\)?|(?:US\$|\$(?: ?(?:US|CA)D?\b)?|€)(?! ?\d)|(?:[Ee]uro|(?:US )?[Dd]ollar)s?\b(?: (?:US\b|américains|des États-Unis))?|pesos(?: mexicanos)?\b|zł|LPA\b)`;
const IN_MILLIONS = String.raw`\d\d?(?:\.\d)?(?:M| million)`;
/** Millions of most other currencies are a company's own figures. */
const MILLION_YEN = String.raw`(?:M| million)\b(?:(?<=(?:¥|JPY) ?(?:[\d.]{1,4}M? ?(?:\p{Pd}|to) ?)?${IN_MILLIONS})|(?<=\b${IN_MILLIONS})(?=(?: ?(?:\p{Pd}|to) ?${IN_MILLIONS})? JPY))`;
/** Beside a bare `$` it may be pesos. */
const MIL = String.raw` mil\b(?:(?<=R\$[^$]{1,24})|(?=[^$]{0,14} euros))`;
const NUMBER = String.raw`\d{1,9}(?:[,.'’]\d{1,3}| \d{3}(?!\d)|(?<=\b\d{1,3}), \d{3}(?![,.]?\d| ?(?:%|\(?[kKbB]\b))){0,4}(?: ?[kK](?:\b|(?=USD|EUR|GBP))|${MIL}|${MILLION_YEN}|(?<=(?:₹|Rs\.?|INR) ?(?:[\d.]{1,5} ?L? ?(?:\p{Pd}|to) ?)?\d\d?(?:\.\d\d?)?) ?(?:L|[Ll]akhs?|[Ll]acs?)\b|[.,] ?-(?! ?[\d€]| ?EUR ?\d)|/-(?! ?(?:₹|Rs|INR|\d)))?`;
const UNIT = String.raw`(?: ?/ ?(?:per )?| p/| \(?per (?:an? |calendar |working )?| an? | par | por | al | pro )(?:HR|YR|MO|HOUR|YEAR|MONTH|[Hh](?:ou)?r|h|[Dd]ay|[Ww]eek|[Mm]o(?:nth)?|[Yy](?:ea)?r|[Aa]nnum|(?<=per )annual|(?<=/)pa|an|mois|jour|heure|año|ano|m[eê]s|hora|Jahr|Monat|Stunde|Std|mese|anno|maand|jaar|uur)\b`;
const TO = String.raw` ?(?:-to-|[\p{Pd}−~～]{1,2}|\.{2,3}(?=[$€£])|(?<=\b\d\d)/(?=\d{2,3} ?[kK])|${DAMAGED_DASH}|(?:and|to|en|und) (?:a )?max(?:imum|imaa?l|\.)(?: of)?(?= ?(?:[$€£]|\d{1,3}[.,]\d{3}))|(?<=\bMin(?:imum)?(?: Pay| Salary)?(?: Range)?: ?\S{1,20} ?)\n{0,3}Max(?:imum)?(?: Pay| Salary)?(?: Range)?:|to|through|and|à|a|y|e|et|até|bis|und|tot(?: wel)?|en) ?`;
const END = `(?:${BEFORE})?${NUMBER}(?:\\+?${AFTER})?`;
const MONEY = new RegExp(
  `(?<![\\w.,])(?!(?<=(?:[Ll]evel|[Bb]and|[Gg]rade|[Ss]tep|\\bEL|APS) )\\d\\d? )${END}(?:(?:${UNIT}| annually(?= ?(?:-|to) ?[$€£][\\d,]+ annually))?${TO}${END})?(?:\\+(?! ?[$€£]?\\d))?`,
  'gu',
);
/** The look at a word's first letters halves the time of a search. It must let each of the words through. */
const CURRENCY = new RegExp(
  `[${SIGNS}]|zł|k(?:USD|EUR|GBP)|\\b${RAND}|(?=[A-Z]{2}|Rs|[Ee]u|[Dd]o)\\b(?:${CODE}|Rs|RM|LPA|[Ee]uros?|(?<=\\d (?:US )?)[Dd]ollars)(?:\\b|(?=\\d+[,.]\\d\\d))`,
);
const CURRENCIES = new RegExp(CURRENCY, 'g');
const DIGITS = /\d{1,9}/g;
const CURRENCY_REACH = 30;
const MONEY_REACH = 70;
/** The period that directly follows an amount. */
const PERIOD_AFTER = new RegExp(
  String.raw`^,?(?: \(?(?:gross|net(?:os?|to)?|libres?|base(?: salary)?|brut(?:os?|to|s)?)\)?)?(?: \((?:B2B|UoP)\))?(?:(?:${UNIT})| h(?:ou)?r\b(?!,? [a-z])| ?p[./]?[ahdwm]\b| ?[(/-]? ?(?:hourly|(?:daily|weekly)(?! [a-z]| \d)|monthly|annual(?:ly)?|yearly|p\.a\b|anual(?:es)?|mensual(?:es)?|annuels?|mensal|mensais|monatlich|mtl(?=\.? (?:brutto|netto|in)\b)|jährlich|stündlich|jahres(?:brutto|gehalt)))(?: \(?(?:${CODE})\b(?! ?[$€£]?\d))?`,
  'i',
);

const PERIOD_BELOW =
  /^\s+(?:(?:pay|salary|rate) type: )?((?:per|an?) (?:hour|day|week|month|year|annum)|hourly|annually) ?(?:\n|$)/i;

const PAY_WORD =
  /\b(?:salary(?! (?:packaging|threshold|sacrifice))|salaries|salaried(?= position of)|pay(?:rate|scale)?|(?<=(?:role|position|job) )pays|paying|(?<=you(?:['’]ll| will) )be paid(?= (?:between |from |up to )?$)|compensation|comp|wages?|rates?|remuneration|base|(?:hiring|annual|hourly|target|anticipated(?= range is)) ranges?|range for this|(?<=(?:^|[.:] )a reasonable estimate of the current )range|hourly(?=: $)|\w{0,24}(?:gehalt|lohn|entgelt|vergütung)\w{0,8}|salaire|rémunération|sal[aá]rio|salarial|sueldo|retribución|remuneración|remuneração|pagamento|entlohnung|bezahlung|verdienst|salaris|uurloon|taux horaire|stipendio|retribuzione|ctc|ral)\b/gi;
/** Money that is not the job's base pay. */
export const NOT_PAY: RegExp =
  /\b(?:bonus(?:es)?|bônus|commissions?|equity|stock|rsus?|(?<!more |remote |work )options|incentives?|variable|ote|on[- ]target|total (?:\w+ )?(?:comp\w*|rewards?|cash|earnings)|sign(?:ing|[- ]on)|relocation|referral|stipends?|allowances?|budgets?|reimburs\w+|credits?|match(?:ing|es)?|401\(?k|pension|insurance|tuition|assistance|differentials?|vouchers?|in tips|(?:training|orientation|on-call) (?:pay|time)|on-call rate|overtime|coverage|(?:shift|night|weekend) premiums?|indemnités?|earnings|accounts of|déplacements?|découchers?|paniers?|igd|mediclaim|hmo(?= (?:up to|with|of)\b)|(?:rice|meal|transport|internet|housing) subsid(?:y|ies)|(?:medical|health|life) cover|turnover|(?:sales|monthly) targets?|faturamento|comiss(?:ão|ões)|ganhos|verba|ticket(?= de| médio)|esops?|funding|funded|raised?|revenues?|arr|acv|valuation|valued|investments?|assets|deals?|quotas?|savings|grants?|prizes?|fees?|fines?|worth|spend|increases? of|incremento|aumento|prime|bonos?|vales?|aux[ií]lios?|comisi[oó]n(?:es)?|apoyos?|despensa|gasolina|conectividad|propinas|subsidio|prestaciones de|meal (?:tickets?|cards?)|benefits? (?:platform|card|account)|golden hello|(?<=salary )threshold|\w{0,6}zielgehalt|\w{1,16}bonus|\w{0,16}(?:prämien?|zuschuss|zulagen?|umsatz|budget|gutscheine?))\b/gi;
/** In "base pay, excluding bonus, is" the bonus is not what the amount is about. */
const ASIDE =
  /\([^()]{0,120}\)|(?:\b(?:excluding|exclusive of|not including|(?<!\b(?:is|are|be) a )plus|in addition to|before)\b|\+)[^,:]{0,80}?(?=[,:]| is\b| are\b)/gi;
/** The amount that follows is that of the part. */
const ONE_PART =
  /(?<=\b(?:pay|salary)) is (?:just |only )?one (?:part|component) of [^.,:]{0,30}total (?:compensation|rewards) package(?= and is )/i;
const ADDITION =
  /[+(;•|]|,|& Offers|\) &|\bw\/ ?\$|\b(?:plus|and|with|in addition|excluding|(?<=which does )not include|depending|based|base|salary|et|más|mais)\b/i;
/** Where lines are run together, the next sentence may follow without a full stop. */
const NEXT_SENTENCE = / (?:A bit|Our|We|This|About|Job)\b.*/;
/** Where a text's lines are run together, one of these may follow the pay. */
const NEXT_HEADING = /^ ?(?:Total Rewards|Equity|Benefits) \w/;
/** What an amount is, where these stand right before it. */
const OTHER_SUBJECT =
  /\b(?:costs?|spending(?: upwards of| over)?|priced at|(?:billing|charge-out) rates? (?:of|is|are)|(?:competitive|attractive) salary (?:and|plus|\+)(?: (?:transport(?:ation)?|housing|meals?|internet|phone)(?: of)?)?|saves?|pay by up to|(?:clients|customers) pay(?: us)?|(?:contracts|projects|sales) of|if your \w+ is \w+|(?:earning|often at|(?:roles|candidates) (?:with|on)) salaries[\w ]{0,12}) $/i;
/** An insurance's cap, a visa's least pay, a firm's fees, or the part of the pay that is free of tax. */
const BY_THE_PAY =
  /(?:\d ?% of|\d ?x|\btimes) (?:[\w'’-]+ ){0,3}(?:salary|pay|earnings),? \(?(?:up )?to (?:a max\w* (?:benefit )?(?:of )?)?$|\b(?:visa|sponsorship) requires [^.]*$|\bbillable (?:target|requirement)\b[^.]*\brates $|\b(?:salary packaging|to salary package)\b[^.:]{0,30}$/i;
/** A school or an agency tells what others went on to earn. */
const PAY_OF_OTHERS =
  /\bour (?:candidates|graduates|alumni|students) (?:land|secure|achieve|go on to)\b.*\bsalaries\b/i;
/** After the pay itself, these bring in what comes on top, or what a good month may add up to. */
const MAY_EARN =
  /\b(?:potential to earn|earning potential|podendo chegar)\b\D*$|, total $|\d[^.]* \+ [a-z ]{2,20}: $/i;
/** In India, an internship names what the job after it would pay. */
const LATER_JOB = /\b(?:after|post)[- ](?:the )?(?:internship|conversion)\b[^|]*$/i;
/** A part-time job's pay is given beside that for full time. */
const SHARE_OF_TIME = /\b(?:FTE|pro[- ]?rata|[Aa]ctual (?:salary|pay):? ?£)/;
/** The other end of a range, which a typing error has cut off from the amount. */
const [END_BEFORE, END_AFTER] = [
  /[$€£][\d,. ]+\p{Pd} ?$|\bR ?\d\d[\d,. ]*(?:\p{Pd}|to) ?$/u,
  /^ ?\p{Pd} ?[$€£]\d|^ \d{2,3}[kK]\b(?<!40[13].)/u,
];
/** With it, the range before was only the lower half. */
const THIRD_AMOUNT = /^ ?\p{Pd} ?([$€£][\d,.]+[kK]?)(?: (?!OTE)[A-Z]{3})?$/u;
/** A single figure may be the market's. */
const AVERAGE = /(?<!above[- ])\baverage\b[^.\d]*$/i;
/** Or the middle of a range that is not given, by its sentence or by the heading above it. */
const MIDDLE = /(?:^|[\n.,] ?)(?:the mid-?point of [^.,\d]*|(?:median|mid-?point):?\s*)$/i;
/** The pay once more, in another currency or for another period. */
const CONVERTED = /\((?:around|about|approx\S{0,7}|roughly|equivalent to|~) ?$/i;
const FOR_THE_US =
  /\b(?:role|position) in the (?:US\b|U\.S\.|United States)|\b[Ff]or (?:US|U\.S\.)[- ]based (?:roles|positions|candidates|applicants|employees)/;
/** In a job's line of facts, an amount with its period follows the hours. */
const AFTER_HOURS = /\b(?:vollzeit|teilzeit|(?:full|part)[- ]time)[\s,·|]{1,3}(?:(?:ab|from) )?$/i;
const PERIOD_BEFORE =
  /\b(?:hourly|da(?:y|ily)(?= rate)|monthly|annual(?! (?:leave|bonus))|yearly|per (?:hour|month|year|annum)|mensual|anual|mensal|mensuel|annuel|horaire|monatlich|jährlich)\b|(?:stunde(?=nlohn)|uur(?=loon))(?=[a-z]+:? (?:(?:ab|von|van|beträgt) )?$)|(?<=\((?:USD|CAD|AUD|NZD|EUR|GBP|[$€£])\/)(?:hr|hour|month|year)(?=\):? $)|jahr(?=es\w{0,6}gehalt)|monat(?=s\w{0,6}gehalt|liche)/gi;
/** A line that is short, ends in a colon, or brings in what follows as surely other money. */
const HEADING =
  /^.{1,40}$|:$|\b(?:bonus|commission|ote\b|on.target|total comp|stipend|allowance|budget|reimburs)[^.]*\.?$/i;
const DOLLAR_COUNTRY = String.raw`(USA?\b|U\.S\.|United States|Canada)(?! ?(?:and|or|[&/,]) ?(?:the )?(?:U\.?S|United|Canada))`;
const WORKERS = '(?:roles|positions|candidates|applicants|employees)';
/** "For US-based roles", "For candidates in Canada" or "Canada:" before an amount. */
const COUNTRY_BEFORE = new RegExp(
  String.raw`(?:\b[Ff]or (?:${DOLLAR_COUNTRY}(?:[- ]based)? ${WORKERS}|${WORKERS} (?:based |located )?in (?:the )?${DOLLAR_COUNTRY})[^\d$]*|(?:^|[:;,|•] ?)${DOLLAR_COUNTRY}(?: (?:[Bb]ase|[Ss]alary|[Pp]ay|[Rr]ange)){0,3}:? )$`,
);
const COUNTRY_AFTER = new RegExp(String.raw`^ in (?:the )?${DOLLAR_COUNTRY}`);
const MILLIONS =
  /^ ?(?:[mb]n?|mm|mio|mil(?:l?i[oa]\w*|lones|h\S+s)?|billion|trillion|thousand|ribu|juta|ezer)\b|^[%千万萬]|^\w/i;
const OTHER_PERIOD =
  /^ ?(?:\/(?! ?(?:negotiable|DOE|salary|salaried|[$€£]))|per |every |bi-?|semi-?|one[- ]time)/i;
/** A sum for such a term is no year's pay, however high it is. */
const FOR_A_TERM = /^ for the (?!1[0-2][- ]month)(?:\w+[- ](?:week|month)|semester|season|summer)/i;
const NAMED_AFTER =
  /^ ?(?:(?:(?:base |annual )?salary|base pay)\b(?! (?:increase|raise|bump|adjust))|\(?(?:DOE\b|depend(?:ing|ent) (?:up)?on experience|(?:in|out)side IR35)|verdienen)/i;
const PERK = /^(?:stipend|allowance|reimburs|match|401|pension|tuition)/i;
const ABOVE_ANY_PERK = 50_000;
const HEADING_LENGTH = 300;
/** A job's facts stand at the top of its text. */
const FACTS_LENGTH = 150;
const MAX_AMOUNTS = 200;
/** In a strong currency, less than this is an allowance, and more is a company's own figure. */
const LIKELY = { hour: [5, 1000], day: [50, 5000], week: [200, 2e4], month: [400, 6e4], year: [1e4, 1.5e6] };

/** Pay as a source words it, and what was read from that. */
export interface StatedPay extends Pay {
  text: string;
  /** Its sentence says that it holds for people in the US. */
  isForTheUs?: boolean;
  /** The start of its sentence. */
  label?: string;
}

function textAbove(text: string, index: number): string {
  return text.slice(Math.max(0, index - HEADING_LENGTH), index);
}

function lastIndexOf(pattern: RegExp, text: string): number {
  return matchesOf(pattern, text).at(-1)?.index ?? -1;
}

/** Whether the last telling word before an amount is one for pay. Undefined where there is none. */
function isLabelledPay(before: string): boolean | undefined {
  if (/\btotal\b[^.:$]{0,40}\bincluding base\b[^.:$]{0,40}:? ?$/i.test(before)) return false;
  const label = before
    .replace(ONE_PART, '')
    .replace(ASIDE, (aside) => (/^\(.*\b(?:OTE\b|(?<!not )incl)/i.test(aside) ? aside : ''));
  const [pay, other] = [lastIndexOf(PAY_WORD, label), lastIndexOf(NOT_PAY, label)];
  if (other < 0) return pay < 0 ? undefined : true;
  // "Bonus pay" and "total compensation" end in a word for pay too.
  return pay > other && !/^(?:on.target|total \w*|\S+) ?(?:\w+ )?$/i.test(label.slice(other, pay));
}

function headingsIn(text: string): string {
  const lines = text.trim().split('\n');
  // The nearest line counts at any length where it names pay.
  const isNamed = (line: string, index: number): boolean =>
    index === lines.length - 1 && isLabelledPay(line) === true;
  return lines.filter((line, index) => HEADING.test(line.trim()) || isNamed(line, index)).join('\n');
}

/** A "pay range" such as $55.00 to $65.00 is by the hour too. */
function isInCents({ pay, above, after }: Mention, money: string): boolean {
  const isPayRange =
    /\b(?:pay|salary) (?:range|for this)[^$]{0,50}$/i.test(above) &&
    !/^ (?!(?:based|depending) on (?:\w+ ){0,3}(?:experience|skills|qualifications))\p{Ll}/u.test(after);
  const isRate = /\b(?:pay|pay rate|salary|compensation): ?$/i.test(above) && /^ (?:DOE|HR)\b/.test(after);
  return ((isPayRange || isRate) && /^\$\d\d\.\d\d\D+1?\d\d\.\d\d$/.test(money)) || isInOddCents(pay);
}

function isLikely({ min, max, currency, period }: Pay): boolean {
  const [low, high] = [min ?? max ?? 0, max ?? min ?? 0];
  if (!period || low <= 0 || high < low || high > (period === 'hour' ? 12 : 10) * low) return false;
  const [least = 0, most = 0] = LIKELY[period];
  return isStrongCurrency(currency) ? low >= least && high <= most : low >= least;
}

/** The country that an amount is stated for tells which dollar it is, wherever the job is. */
function dollarCountryOf(before: string, after: string): string | undefined {
  const ofLabel = dollarHomeOfLabel(before, after);
  if (ofLabel) return ofLabel;
  const words = `${before.replace(/^.*\d/s, '')} ${after.replace(/[$\d].*/s, '')}`;
  if (
    /USD|CAD/.test(words) ||
    (/Canad/.test(words) && /\bU\.?S|United States/.test(words) && !/\$/.test(after))
  )
    return undefined;
  const name = (COUNTRY_AFTER.exec(after) ?? COUNTRY_BEFORE.exec(before))?.slice(1).find(Boolean);
  return name && (name === 'Canada' ? 'CA' : 'US');
}

/** An amount where it stands in a text. */
interface Mention {
  pay: Pay;
  /** The rest of its sentence, on each side of the amount and its period. */
  before: string;
  after: string;
  /** The text before it, across sentences. */
  above: string;
  /** The amount before it, not far above, was pay. */
  followsPay: boolean;
}

function hasWords(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** Whether the words right after an amount make it something else than pay, or pay for a period that a job can't hold. */
function isOtherMoney(money: string, unit: string, after: string): boolean {
  const hasTwoEnds = amountsIn(money).length > 1;
  const [subject = ''] = after.slice(0, 50).replace(NEXT_SENTENCE, '').split(ADDITION);
  const isAdded =
    hasTwoEnds && money.endsWith('+') && /^ ?(?:equity|bonus|benefits|commission|stock)/i.test(after);
  const isNextLine = hasTwoEnds && /[A-Z]{3}$/.test(money) && NEXT_HEADING.test(after);
  if (subject.search(NOT_PAY) >= 0 && !isAdded && !isNextLine) return true;
  return (
    /^ ?\(OTE(?!:? ?[$€£][\d,.]+[kK]?\))/.test(after) ||
    (!unit && (MILLIONS.test(after) || OTHER_PERIOD.test(after)))
  );
}

/** A list of benefits may end right above the pay. No allowance is as high as this range. */
function isAbovePerks(pay: Pay, above: string): boolean {
  const isHigh =
    isRange(pay) &&
    pay.period === 'year' &&
    isStrongCurrency(pay.currency) &&
    (pay.min ?? 0) >= ABOVE_ANY_PERK;
  const isUnderLabel = /(?:(?:^|\n).{1,25}|:)\s*$/.test(above);
  return isHigh && !isUnderLabel && (headingsIn(above).match(NOT_PAY) ?? []).every((word) => PERK.test(word));
}

/** Whether the words around an amount call it pay or other money. Undefined where they don't say. */
function isCalledPay({ pay, before, after, above, followsPay }: Mention): boolean | undefined {
  // In "Total compensation: $90,000 base + $60,000 commission" the first amount names itself.
  if (/^ base \+ \W?\d/.test(after)) return true;
  const ofSentence = isLabelledPay(before) ?? (NAMED_AFTER.test(after) || undefined);
  if (ofSentence !== undefined) return ofSentence;
  // An amount in a list of zones or levels has its label in the lines above.
  const startsLine = !hasWords(before.replace(BOUND, ''));
  const isItem = before.length < 80 || /[:\p{Pd}] ?$|\b(?:Zone|Tier) \w\b\D*$/u.test(before);
  if (!startsLine && !(isRange(pay) && isItem)) return undefined;
  const isYearly = (pay.period ?? (isRange(pay) ? evidentPeriod(pay) : null)) === 'year';
  const isSure = isRange(pay)
    ? isYearly || pay.period !== null
    : isYearly && pay.min !== null && !/:\s*$/.test(above);
  const standsAlone = startsLine && !hasWords(after) && isSure;
  const isUnderOther = isLabelledPay(headingsIn(above)) === false;
  if (standsAlone) return !isUnderOther || (!followsPay && isAbovePerks(pay, above));
  const ofAbove = isLabelledPay(above);
  // A sentence about equity is no heading for the yearly range under it.
  if (ofAbove === false && isYearly && isRange(pay) && !isUnderOther) return undefined;
  return ofAbove ?? ((isRange(pay) && followsPay) || undefined);
}

/** Without a word for it, an hourly rate is pay, and so is a yearly range among a job's facts. */
function speaksForItself({ pay, before, above }: Mention, money: string): boolean {
  if (pay.period === 'hour' || (pay.period !== null && AFTER_HOURS.test(above.slice(-20)))) return true;
  if (isRange(pay) && /^(?:[A-Z]{3} )?Hourly: $/.test(before)) return true;
  if (!isRange(pay) || (pay.period ?? evidentPeriod(pay)) !== 'year') return false;
  if (pay.period !== null || !hasWords(before) || /(?:💰|-time \|) ?$/u.test(before)) return true;
  // "Projects of" and "Contract size:" say what the amount is.
  if (/\b(?!only )\p{Ll}+:? $/u.test(before)) return false;
  const isAmongFacts = above.length < FACTS_LENGTH && !/[.!?] /.test(above);
  return isAmongFacts || /^\$.*\p{Pd} ?\$.* [A-Z]{3}$/u.test(money);
}

/** As in "Pay (base + commission): $90,000" and "With tips, you make $25". */
function isUnderVariablePart(before: string): boolean {
  const lead = /\([^()]{5,40}\):? $|^With tips, /.exec(before)?.[0] ?? '';
  return WITH_VARIABLE_PART.test(lead) && !/\bnot\b/i.test(lead);
}

/** Whether a range is the minimum and the midpoint of one that ends at `high`. */
function endsAt({ min, max }: Pay, high: number, after: string): boolean {
  const [low, middle] = [min ?? 0, max ?? 0];
  return !/[A-Z]{3}$/.test(after) && high > middle && high - middle <= 2 * (middle - low);
}

function payAt(
  text: string,
  start: number,
  money: string,
  followsPay: boolean,
  country?: string,
): StatedPay | null {
  const end = start + money.length;
  const { before, after: rest } = sentenceAround(text, start, end);
  const below = rest ? undefined : PERIOD_BELOW.exec(text.slice(end, end + 30))?.[1];
  const unit = below ? ` ${below}` : (PERIOD_AFTER.exec(rest)?.[0] ?? '');
  const after = rest.slice(unit.length);
  if (isOtherMoney(money, unit, after) || OTHER_SUBJECT.test(before.slice(-40))) return null;
  if (BY_THE_PAY.test(before) || countsVariablePart(after) || isUnderVariablePart(before)) return null;
  if ((followsPay && MAY_EARN.test(before)) || PAY_OF_OTHERS.test(before)) return null;

  const above = textAbove(text, start);
  const pay = parsePay(
    `${boundOf(before, after)}${money.replace(/[.,] -/, ',-').replace(/ max\. /, ' max ')}${unit}`,
    dollarCountryOf(before, after) ?? country,
  );
  if (!pay?.currency || (pay.currency === 'INR' && LATER_JOB.test(before))) return null;
  if (followsPay && CONVERTED.test(before)) return null;
  if (!isRange(pay) && (END_BEFORE.test(before) || END_AFTER.test(after))) return null;
  if (!isRange(pay) && (AVERAGE.test(before) || MIDDLE.test(above))) return null;
  const third = isRange(pay) && !unit ? THIRD_AMOUNT.exec(after)?.[1] : undefined;
  const max = third ? (parsePay(third)?.max ?? null) : pay.max;
  if (third && !endsAt(pay, max ?? 0, after)) return null;

  const mention = { pay, before, after, above, followsPay };
  const isPay = isCalledPay(mention) ?? (/gehalt/i.test(unit) || speaksForItself(mention, money));
  // "Paid weekly" or "40 hours a week" may stand before a year's pay.
  const named = /\d ?(?:l|lakhs?|lacs?)$/i.test(money)
    ? null
    : readPeriod(above.slice(-80).match(PERIOD_BEFORE)?.at(-1) ?? '');
  const read = {
    ...pay,
    max,
    period:
      pay.period ??
      (FOR_A_TERM.test(after) ? null : evidentPeriod(pay)) ??
      named ??
      (isInCents(mention, money) && !/\b(?:per|piece|thousands)\b/i.test(before) ? 'hour' : null),
    text: `${money}${unit}`,
    isForTheUs: FOR_THE_US.test(before),
    label: before,
  };
  return isPay && isLikely(read) && !isImplausible(read) ? read : null;
}

/** The stretches of a text that lie within reach of some of its positions, which are given in rising order. */
function stretchesAround(positions: number[], reach: number): { start: number; end: number }[] {
  const stretches: { start: number; end: number }[] = [];
  for (const index of positions) {
    const last = stretches.at(-1);
    if (last && index - reach <= last.end) last.end = index + reach;
    else stretches.push({ start: Math.max(0, index - reach), end: index + reach });
  }
  return stretches;
}

/** Amounts with a currency. Each search is slower than the one before, and keeps to the stretches around that one's finds. */
function* moneyIn(text: string): Generator<{ money: string; index: number }> {
  const numbers = matchesOf(DIGITS, text).map(({ index }) => index);
  const currencies = stretchesAround(numbers, CURRENCY_REACH).flatMap(({ start, end }) =>
    matchesOf(CURRENCIES, text.slice(start, end)).map(({ index }) => start + index),
  );
  for (const { start, end } of stretchesAround(currencies, MONEY_REACH))
    for (const { 0: money, index } of matchesOf(MONEY, text.slice(start, end)))
      if (CURRENCY.test(money)) yield { money, index: start + index };
}

/** In "$800 a month (₱45,000 - ₱46,000)" the range only allows for the rate of exchange. */
function isConversion(pay: Pay, earlier: StatedPay | undefined, sinceEarlier: string): boolean {
  if (!earlier || isRange(earlier) || !isRange(pay) || pay.currency === earlier.currency) return false;
  return /^ ?\($/.test(sinceEarlier.slice(earlier.text.length));
}

function underHeading(pay: StatedPay, above: string): StatedPay {
  const end = pay.min === pay.max ? endOfHeading(above) : null;
  return { ...pay, min: end === 'max' ? null : pay.min, max: end === 'min' ? null : pay.max };
}

/** Every amount that a description's plain text gives as the job's pay. `country` settles which dollar `$` is. */
export function payInText(given: string, country?: string): StatedPay[] {
  const text = withAmountsMended(given);
  const found: StatedPay[] = [];
  let [count, lastPayAt] = [0, -Infinity];
  let home: string | undefined;
  for (const { money, index } of moneyIn(text)) {
    if (++count > MAX_AMOUNTS) break;
    if (count === 1) home = dollarHomeOfNote(text) ?? country;
    const pay = payAt(text, index, money, index - lastPayAt < HEADING_LENGTH, home);
    if (!pay || isConversion(pay, found.at(-1), text.slice(lastPayAt, index))) continue;
    const isNear = index - lastPayAt < MONEY_REACH && pay.currency === 'GBP';
    if (isNear && SHARE_OF_TIME.test(text.slice(lastPayAt, index + money.length + 5))) continue;
    found.push(pay);
    lastPayAt = index;
  }
  // Above several amounts, the headings may be those of a table's columns.
  if (found.length === 1) return found.map((pay) => underHeading(pay, textAbove(text, lastPayAt)));
  // A single amount beside a range is its midpoint, or an example.
  const ranges = found.filter(isRange);
  return ranges.length > 0 ? ranges : found;
}
