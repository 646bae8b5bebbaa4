import type { HiresFrom } from '../../../../core/contract/schemas/job-fields.js';
import { isAbbreviation } from '../../../../core/domain/countries.js';
import { countryOfState, isStateCode } from '../../../platform/states.js';
import { matchesOf } from './matches.js';
import { countriesOfList, OFFICE, placesOfFacts } from './place-lines.js';
import { hiresFromIn, isShorthand } from './places.js';
import { sentenceAround } from './text.js';

const PEOPLE = '(?:candidates|applicants|people|those|individuals|anyone|residents|talent|someone)';
const LIVING = '(?:based|located|living|residing|resident|reside|live)';
const OUTSIDE = '(?:from )?outside(?: of)?';
const ADVERBS = '(?:(?:currently|physically|permanently|legally|only|fully|100%) ){0,2}';
const IN = '(?:(?:from )?anywhere )?(?:in|(?:from )?within|across|from|throughout|(?<=based )out of)';
export const ROLE = '(?:role|position|job|opportunity)';

/** Each of these is followed by the places in which an applicant must live. */
const RESIDENCE = [
  `(?:must|needs? to|required to|have to|should) ${ADVERBS}(?:be )?(?:(?:legally )?authori[sz]ed and )?${ADVERBS}(?:(?:an? )?(?:legal )?residents? of|maintain residenc[ey] ${IN}|${LIVING}(?: and work)? ${IN})`,
  `(?:open|available|limited|restricted) (?:only |exclusively )?(?:to|for) (?:remote |strong |qualified )?${PEOPLE} (?:(?:who|that) (?:are )?)?${ADVERBS}(?:${LIVING} )?(?:${IN}|of)`,
  `(?:considering|consider|accepting|accept|hiring|hire|seeking|looking for) (?:only |eligible )?(?:applications from )?${PEOPLE} (?:(?:who|that) (?:are )?)?${ADVERBS}(?:${LIVING} )?${IN}`,
  `${ROLE} (?:is|can be|will be|may be) ${ADVERBS}(?:remote(?: or hybrid|,? (?:and )?based)?|(?:based|held|done|performed|worked) remotely|remotely based),? ${IN}`,
  `remote(?:,? full[- ]time)? ${ROLE},? (?:(?:that can be )?(?:based|located|available) )?${IN}`,
  `${ROLE} (?:is|will be) (?:${LIVING} anywhere ${IN}|remote(?:[- ]eligible to| for) ${PEOPLE} (?:${LIVING} )?${IN}|an? work[- ]from[- ]home ${ROLE} ${IN})|only accept applications from`,
  `(?:resident|residing|living|lived) in(?= [^.\\n]{2,30} for (?:the (?:last|past)|at least) \\d)`,
  `hiring remotely (?:in|within|across)\\b`,
  `(?:please|only(?<=(?:^|[\\n.!(] ?|please )only)) apply if you(?: are|['’]re)? ${ADVERBS}${LIVING} ${IN}`,
  `remote(?<=(?:^|\\n|fully |100% )remote) (?:working |anywhere )?(?:in|within)\\b`,
  `(?<maybeOffice>you are|you['’]re|you (?:can|will) be|${ROLE} (?:can|may|will) be) ${ADVERBS}${LIVING} ${IN}`,
  `${ROLE} (?:is|can be) (?:performed |done )?remote(?:ly)?(?: -| \\()(?: ?(?:in|within))?`,
  `remote ${ROLE} for ${PEOPLE} (?:${LIVING} )?${IN}`,
  `can be (?:performed|done) (?:remotely (?:anywhere |\\()?|on a (?:100% |fully )?remote basis from anywhere )(?:in|within)\\b`,
  `remote ?[-–—:(] ?anywhere (?:in|within)\\b`,
  `(?:candidates?|applicants?|you) must be within\\b`,
  `(?:perform this ${ROLE} remotely|hire for this ${ROLE}(?= anywhere)) ${IN}`,
  `(?:individual|candidates?|you) (?:may|can) live anywhere (?:in|within)\\b`,

  `only ${PEOPLE} (?:(?:who|that) (?:are )?)?${ADVERBS}${LIVING} ${IN}`,
  `(?:only able to|can only|(?:are|['’]re) only|we only) (?:hir(?:e|ing)|employ(?: people)?) (?:in|within|from)|can hire anywhere in|hir(?:e|ing) only in`,
  `${ROLE} is (?:(?:limited|restricted) to(?! (?:\\w+ )?${PEOPLE})|only (?:available|open) in|(?:only |exclusively )?for ${PEOPLE} (?:${LIVING} )?${IN}|(?:home[- ]based|remote[- ]eligible) ${IN})`,
  `${ROLE} can only be \\w+ (?:for|to) ${PEOPLE} from`,
  `(?:(?:cannot|can['’]t|unable to|do not|don['’]t|not able to) (?:hire|employ|consider|accept|support(?= employees))(?: (?:${PEOPLE}|applications|employees))?(?: ${LIVING})? ${OUTSIDE})`,
  `(?:(?:${PEOPLE}|applications)(?: ${LIVING})? ${OUTSIDE})(?= [^.\\n]{2,60} (?:will not|won['’]t|cannot|are not|need not) (?:be )?(?:considered|eligible|accepted|apply)(?! for (?!th(?:is|e) ${ROLE})))`,
  `work (?:(?:(?:remotely )?from|remotely) anywhere (?:in|within|across)|(?:fully )?remotely (?:in|(?:from )?within|from)|from home anywhere (?:in|within))`,
  `(?<ofRole>(?:or|for|to|be) (?:fully |100% )?(?:remote(?: work|,? (?:and )?based)?|remotely(?: based| located)?) (?:(?:from )?anywhere )?(?:in|within|across)\\b|(?:be (?:based|located|performed|done)|live and work)(?: from)? anywhere (?:in|within)\\b|work (?:fully )?remote(?:ly)? across)`,
  `remote ${ROLE} for(?= the )`,
  `${ROLE} (?:will )?operates? on a remote basis (?:in|within)\\b`,
  `remote ${ROLE} with (?:the )?flexibility to be ${LIVING} ${IN}`,
];
const FOREIGN_RESIDENCE = [
  `(?:remot[oa]|s[oó]lo|apenas|exclusiv[oa]) para residentes (?:en|de|no|em)`,
  `remot[oa] (?:desde|de|em) (?:cualquier|qualquer) (?:lugar|parte|punto) d[eo]|remote (?:innerhalb(?: von)?|aus ganz)`,
  `(?<=100 ?% )remot[oa] (?:en|desde|no(?= Brasil)|para todo o)(?= )`,
  `(?:debes|debe|necesario|imprescindible|indispensable) (?:residir|vivir) en|candidatos que residan en`,
  `(?:devez|doit) résider (?:en|au)|candidats résidant (?:en|au)|(?:full remote|télétravail)(?: possible)? (?:depuis la|partout en|(?<=full remote )en(?= ))`,
  `(?:deve|necessário|obrigatório) (?:residir|ter residência) (?:no|em)|remot[oa],? para qualquer lugar do`,
  `wohnsitz(?<!mit wohnsitz) (?:liegt )?in|du wohnst in|woonachtig in`,
];
const PERMIT = `work authori[sz]ation:\\s{1,3}(?=[^\\n(]{2,30} \\(required\\))|can legally work in|authori[sz]ation that would permit (?:them|you) to work for [^.\\n]{2,40}? in(?= the )|(?:must (?:have|hold)|need) an? (?:valid )?work (?:permit|visa) (?:for|in)|valid work permit (?:for|in)(?= [^.\\n]{2,30} is required)|(?:full|unrestricted|must have) work(?:ing)? rights in|must be a citizen or permanent resident of|(?:(?:have|hold) permission|be (?:legally )?allowed) to work in|ability to work in(?= [^,;\\n]{2,30} (?:permanently|without (?:\\w+ )?(?:restriction|sponsor)))|must be (?:a citizen|citizens) of|(?:authori[sz]ed|authori[sz]ation|eligible|eligibility|right|entitled|legal(?:ly able|ly permitted)?|able(?= to legally)) to (?:legally )?(?:(?:live and )?work|be employed) (?:legally |lawfully |permanently |for any employer )?(?:in|within)`;
/** These give a place that may be an office's, or one of several. */
const PLACE = `this ${ROLE} is (?:based|located|available) ${IN}|we (?:can|are able to) (?:hire|employ(?: people)?) in|(?<partner>our partner is|we(?<=Jobgether on behalf of [^\\n]{2,60}\\. we) are currently|one of our companies is currently) looking for an? [^.\\n]{3,100} in(?:(?<=based in)|(?= [^.\\n]{2,40}\\.(?:\\n|$)))`;
/** A look at a word's first letters more than halves the time of a search. A cue must start with one of these. */
const CUE_START =
  'abi|abl|acc|any|ape|app|are|aut|ava|be |can|con|deb|dev|do |doi|don|du |eli|ent|exc|for|ful|hav|hir|hol|imp|ind|job|' +
  'leg|lim|liv|loo|mus|nec|nee|not|obr|one|onl|ope|opp|or |our|peo|per|ple|pos|rem|req|res|rig|rol|see|sho|sol|som|sól|' +
  'tal|thi|tho|to |tél|una|unr|val|we |woh|woo|wor|you';
const CUE = new RegExp(
  String.raw`\b(?=${CUE_START})(?:${RESIDENCE.join('|')}|(?<foreign>${FOREIGN_RESIDENCE.join('|')})|(?<permit>${PERMIT})|(?<place>${PLACE}))\s?`,
  'gi',
);
const SHORT_NAME = String.raw`(?:US|U\.S\.|USA|UK|EU|Canada|Europe|LATAM|Australia|Brazil|India|Philippines)`;
/** "US-based candidates only" and "is a UK-based role" name the place before the cue. */
const NAMED_FIRST = new RegExp(
  String.raw`\b${SHORT_NAME}(?=(?:[- ][Bb]ased)? (?:[Cc]andidates|[Aa]pplicants|[Rr]esidents|individuals) [Oo]nly\b)|\b${SHORT_NAME}(?= only\b)(?<=[Rr]emote\W{1,3}\S+)|\b${SHORT_NAME}(?= resident\b)(?<=[Mm]ust be an? \S+)|\b${SHORT_NAME}(?=[- ]based,? (?:(?:fully )?remote,? )?(?:[\w-]+ )?${ROLE}\b)(?<=\b(?:is an?|This) (?:(?:fully )?remote,? )?\S+)|\b${SHORT_NAME}(?=[- ]based\b(?! (?:time|hours|or\b)))(?<=(?:(?:[Mm]ust|MUST|need to) be|only (?:accept|consider|hire)) \S+)|\b${SHORT_NAME}(?= - Remote Eligible\b)(?<=This ${ROLE} is \S+)`,
);
const NATIONALITIES: Record<string, string> = {
  'United States': 'US',
  Australian: 'Australia',
  British: 'UK',
  Canadian: 'Canada',
  Singaporean: 'Singapore',
  'South African': 'South Africa',
};
const NATIONALITY = String.raw`\b(?:US|U\.S\.|UK|EU|New Zealand|Singapore|${Object.keys(NATIONALITIES).join('|')})`;
const PAPERS = String.raw`(?:work (?:authori[sz]ation|permit)|working rights|[Cc]itizenship)`;
/** "US work authorization is required", "must be a Canadian citizen" or "Full Australian working rights". */
const PERMIT_FIRST = new RegExp(
  String.raw`${NATIONALITY}(?= ${PAPERS} (?:and [\w ]{5,70} |for this ${ROLE} )?(?:is |are )?(?:[Rr]equired|a requirement)\b(?!\?|\W{0,3}[Nn][Oo]\b)| ${PAPERS} \(Required\)| ${PAPERS}(?<=(?:[Rr]equires|[Mm]ust (?:have|hold)(?: a valid)?) ${NATIONALITY} ${PAPERS})| [Cc]itizens [Oo]nly\b| (?:[Cc]itizen|[Pp]ermanent [Rr]esident)s?\b(?<=(?:[Mm]ust be|\bBe)(?: an?)? ${NATIONALITY} [\w ]{7,19})| working rights\b(?<=(?:\bFull|[Mm]ust have(?: full)?) ${NATIONALITY} working rights))`,
);
const LISTED_STATES =
  /\b(?:(?:the following|these) (?:US |U\.S\. )?states(?: only)?[:.]|(?<heading>^(?:Approved|Eligible|Hiring) [Ss]tates:))\s*([^,\n]{2,30}), ((?:(?! and | or )[^,;.\n]){2,30})/m;

/** A sentence with one of these is a condition, a wish, a perk or a notice for some of the applicants. */
export const HEDGE: RegExp =
  /\b(?:if|whether|unless|not|cannot|unable|prefer\w*|ideally|bonus|plus|nice|salary|pay|compensation|benefits?|e-verify|verif\w+|days?|weeks?|months?|for (?:\S+ ){0,2}(?:roles|positions|jobs)(?<!for positions(?= with )))\b|n['’]t\b/i;
/** The same in other languages, in which the negation as often follows the place. */
const FOREIGN_HEDGE =
  /(?<!\p{L})(?:no es|não|nicht|kein\p{L}*|pas|niet|non|wenn|falls|si|id[eé]al\p{L}+|pr[eé]f[eé]r\p{L}+|bevorzug\p{L}+|vorzugsweise|wünschenswert|vorteil|optional|plus|voorkeur|deseable|valor\p{L}+|tagen?(?! urlaub)|wochen?|jours?|d[ií]as?)(?!\p{L})/iu;
/** The names of places, and the small words between them. */
const NAMES =
  /^(?:(?:\p{Lu}[\p{L}.-]{0,30}|(?:the|and|or|either|in|of|y|et|ou|o|oder|und|continental|contiguous|mainland|except|excluding|only)\b|[,/&()])[ ]?){1,60}/u;
const LOOSE_END = /(?:[ ,/&(.]|\b(?:the|and|or|in|of|only)\b){1,12}$/;
/** What follows shows that the names are no whole list of countries. */
const GOES_ON =
  /^\W{0,3}(?:time|hours|business|working|office|market|team|territory|with (?:our )?(?:clients|customers)|any|an?other|most|many|\d+\+? (?:other|more)|elsewhere|abroad|overseas|u otr|desde|as well|with the option|(?:an? )?(?:similar|nearby|compatible)|select|etc\b|bzw|e (?=[A-Z])|beyond|more\b|cualquier|otro|qualquer|outro|(?:dans )?un autre|(?:einem |im |dem )?(?:anderen|europäischen))/i;
/** A sentence with one of these is about the job or its applicant, and not about the team. */
const ABOUT_ROLE = /\b(?:role|position|job|opportunity|you|candidates?|applicants?|location|open)\b/i;
/** "We cannot sponsor, so you must…" is a rule, although it has a "not". */
const NO_SPONSORING =
  /\b(?:unable|cannot|not|n['’]t)\b.{0,40}\bsponsor\w*.{0,30}(?=\b(?:you|candidates|applicants) must\b)/i;
/** Where lines were run together, a heading starts afresh. */
const EARLIER_LINES =
  /^.*(?<![Pp]referred|[Dd]esired|[Bb]onus) (?=(?:Requirements|Qualifications|Eligibility):)/;
/** Around a place that is named first, these show a note for some applicants, or one choice of several. */
const PARTLY_BEFORE =
  /\b(?:some|certain|may|401\W?k)\b|\b(?:clients|customers|users) must be (?:an? )?$|(?:\b(?:no|or|for) |\/ ?|(?<!remote) \()$/i;
const PARTLY_AFTER =
  /^[^.,;]{0,30}(?:only:|required (?:for(?! this (?:role|position|job)(?:\.|$))|if)\b|\bor (?:an? )?citizen of)|^ working rights (?:or |(?:is |are )?(?:prefer|desirable|a plus|an advantage|not ))/i;
/** Any nationality, as in "or Irish national". */
const PAPERS_OF =
  /\b([A-Z]\.?[A-Z]\.?|[A-Z][a-z]+(?:an|ish|ese|iss|ch|and)) (?:[Cc]itizen|[Nn]ational\b|[Pp]assport|[Ww]ork (?:permit|auth|visa)|[Rr]esiden|[Gg]reen [Cc]ard)/g;
/** "US employees must be eligible to work in the US" leaves the others free. */
const ABOUT_SOME = /\b(?:US|U\.S\.|UK|EU|Canadian)(?:[- ]based)? (?:employees|candidates|applicants|hires)\b/;
const APPLICANTS_IN_THE_US =
  /Applicants for employment in the (?:US|U\.S\.|United States) must (?:have|possess) work auth/;
const WORLDWIDE = new RegExp(
  String.raw`(?:[Tt]his (?:is a remote )?${ROLE} (?:that |which )?can be (?:done|performed|based) (?:from )?anywhere|${ROLE} is (?:(?:fully )?remote and )?open (?:to ${PEOPLE} )?(?:worldwide|globally|from any country))(?:\.|\n|$)`,
);
/** Each is followed by the places from which this job takes nobody. */
const CLOSED_TO = new RegExp(
  String.raw`${ROLE} is (?:not (?:open|available) to ${PEOPLE} (?:${LIVING} )?(?:in|from)|only (?:for|open to) ${PEOPLE} (?:${LIVING} )?${OUTSIDE}|for ${PEOPLE} (?:${LIVING} )?${OUTSIDE}(?= [^.\n]{2,30} only)) `,
);
const LIST_BELOW = /^(?:(?:one|any) of )?(?:the following|these) (?:countries|locations):? ?$/;
/** After a place, these leave a way in for people elsewhere. */
const HAS_OTHER_WAY = /\b(?:also|else|remotely|welcome|contractors)\b/i;
const DEMAND = /\b(?:must|only|restricted|limited|(?:needs?|required|have) to)\b/i;
/** A trade may follow this as well as a place: "a remote role in IT". */
const ROLE_IN = new RegExp(`${ROLE} in ?$`, 'i');
const MAX_CUES = 20;

function placesAfter(rest: string, townsCount: boolean): HiresFrom | null {
  if (/^the world\b/i.test(rest))
    return /^the world\W+(?:except|excl|outside|but|apart)/i.test(rest) ? null : 'anywhere';
  if (OFFICE.test(rest.slice(0, 20))) return null;
  // A full stop ends the names, unless it belongs to "U.S.". So does a closing bracket, or a sentence that is glued on.
  const [sentence = ''] = rest
    .replace(
      /^(?:one of )?(?:the following|these) (?:(?:countries|locations): |(?:provinces|states) (?:in|of) )|^the state of /,
      '',
    )
    .replace(/\b(?:another|any other) EU (?:country|member state)/, 'EU')
    .replace(/(?<= (?:ou|oder|et)|,(?= \w\w [A-Z])) (?:en|em|au|der)\b/g, '')
    .replace(/\b(North|Central)(?= (?:and|or|&) (?:Central|South) America)/, '$1 America')
    .replace(/ and\/or |; (?=\p{Lu}\p{L}+\.?$)/gu, ', ')
    .split(
      /(?<!\b[A-Z])\.(?: |$)|(?<=\.[A-Z]\.) (?=[A-Z])|(?<=^[^()]{2,60})\) (?=[A-Z])|(?<=[a-z]{3})(?=(?:We|The|This|You|Our|About)\b)|(?<=\b(?:USA?|UK|States|Canada)) (?=The [A-Z])/,
    );
  const names = NAMES.exec(sentence)?.[0] ?? '';
  const remainder = sentence.slice(names.length);
  if (
    GOES_ON.test(remainder) ||
    (names.endsWith(' or ') &&
      /^(?:be|are|can|within|have|willing|able|open|work|(?:fully )?remote\w*|from)\b/.test(remainder))
  )
    return null;
  return hiresFromIn(names.replace(LOOSE_END, ''), { townsCount });
}

function startsListOfCountries(rest: string): boolean {
  const [first = '', second] = rest.split(/,| or /);
  return (
    second !== undefined &&
    Array.isArray(hiresFromIn(first)) &&
    !/zone|hours|anywhere|elsewhere|other/i.test(rest)
  );
}

/** A line may be broken in the middle of its list. */
function withRestOfList(line: string, below: string): string {
  const next = /^\n(.{2,200})/.exec(below)?.[1] ?? '';
  const goesOn =
    /(?:,| or| and)(?: the)? ?$/.test(line) && hiresFromIn(next.replace(/\.(?: .*|$)/, '')) !== null;
  return goesOn ? `${line.trim()} ${next}` : line;
}

/** The statement that takes in all the others. Null where they contradict each other. */
function widest(statements: HiresFrom[]): HiresFrom | null {
  const lists = statements.filter((statement) => statement !== 'anywhere');
  // "Work from anywhere" is a slogan beside a rule that names countries.
  if (lists.length === 0) return statements[0] ?? null;
  return lists.find((list) => lists.flat().every((code) => list.includes(code))) ?? null;
}

function hiringOfNationality(name: string): HiresFrom | null {
  return hiresFromIn(NATIONALITIES[name] ?? name);
}

function namedFirstIn(text: string, pattern: RegExp): HiresFrom | null {
  const found = pattern.exec(text);
  if (!found) return null;
  const { before, after } = sentenceAround(text, found.index, found.index + found[0].length);
  const named = hiringOfNationality(found[0]);
  const hasOtherChoice = [...after.matchAll(PAPERS_OF)].some(
    ([, name = '']) => String(hiringOfNationality(name)) !== String(named),
  );
  const isHedged =
    hasOtherChoice || HEDGE.test(before) || PARTLY_BEFORE.test(before) || PARTLY_AFTER.test(after);
  return isHedged ? null : named;
}

function isStateOf(country: string, name: string): boolean {
  return isStateCode(name, country) || countryOfState(name.replace(/ \(.*/, '')) === country;
}

function listsProvinces(text: string): boolean {
  const first =
    /^(?:Approved|Eligible|Hiring) (?:Canadian )?[Pp]rovinces:\s*([^,\n.(]{2,30})/m.exec(text)?.[1] ?? '';
  return isStateOf('CA', first.trim());
}

/** From "remote in the following states: CO, CT, FL". */
function countryOfStates(text: string): HiresFrom | null {
  const found = /states(?: only)?[:.]|States:/.test(text) ? LISTED_STATES.exec(text) : null;
  if (!found) return null;
  const { before } = sentenceAround(text, found.index, found.index);
  const isRule =
    (found.groups?.heading !== undefined || /\b(?:remote|resid|liv[ei]|employ |hir[ei])/i.test(before)) &&
    !HEDGE.test(before) &&
    !/\bexc(?:ept|lud)/i.test(before);
  if (!isRule || !found.slice(-2).every((name) => isStateOf('US', name))) return null;
  return listsProvinces(text) ? ['US', 'CA'] : ['US'];
}

/** Whether a text has the notice that asks a work permit of those who apply for a job in the US. */
export function hasUsNotice(text: string): boolean {
  return APPLICANTS_IN_THE_US.test(text);
}

/** The whole countries from which a description's plain text says that this job takes nobody. */
export function countriesClosedIn(text: string): string[] {
  const found = CLOSED_TO.exec(text);
  if (!found) return [];
  const { before, after } = sentenceAround(text, found.index, found.index + found[0].length);
  // The places must end the sentence, as more words may close it only to some of the people there.
  const isWhole = !HEDGE.test(before) && !/England|Scotland|Wales|Northern/.test(after);
  const places = isWhole ? hiresFromIn(after.replace(/(?: only| at this time)?\.?$/, '')) : null;
  return Array.isArray(places) ? places : [];
}

export interface StatedCountries {
  /** Where applicants must live. */
  residence: HiresFrom | null;
  /** The same, where the text words it as a demand. */
  demanded: HiresFrom | null;
  /** Where they must be allowed to work. Companies repeat this in every job, so it counts for less. */
  permit: HiresFrom | null;
  /** Where the job is said to be, which counts only for a remote one. */
  place: HiresFrom | null;
  /** The same, where an agency names it for this one job, so that it outweighs a board's "anywhere". */
  ofPartner: HiresFrom | null;
  /** It demands residence in a list of countries, of which only the start is understood. */
  hasUnclearList: boolean;
}

/** The countries that a description's plain text limits its applicants to. */
export function countriesInText(text: string): StatedCountries {
  const [residence, permit, place]: [HiresFrom[], HiresFrom[], HiresFrom[]] = [[], [], []];
  const [demanded, ofPartners]: [HiresFrom[], HiresFrom[]] = [[], []];
  let hasUnclearList = false;
  for (const { 0: cue, index, groups = {} } of matchesOf(CUE, text, MAX_CUES)) {
    const { before, after } = sentenceAround(text, index, index + cue.length);
    const mayBePerk = groups.ofRole !== undefined || /^work|^perform|^remote ?[-–—:(]/i.test(cue);

    const isLimited = mayBePerk && /\b(?:up to|days?|weeks?|months?)\b/i.test(after);
    const isAboutOthers = groups.ofRole ? !ABOUT_ROLE.test(before) : /^only/i.test(cue) && HEDGE.test(after);
    const isHedged =
      /\b(?:customers|clients|patients|users) $/i.test(before) ||
      (HAS_OTHER_WAY.test(after) && (groups.place !== undefined || cue.includes('outside'))) ||
      HEDGE.test(before.replace(NO_SPONSORING, '').replace(EARLIER_LINES, '')) ||
      (groups.foreign !== undefined && FOREIGN_HEDGE.test(`${before} ${after}`)) ||
      (groups.partner !== undefined &&
        /\b(?:client|customer|team|company|start-?up)s? based in/i.test(cue)) ||
      (groups.permit !== undefined && ABOUT_SOME.test(before)) ||
      /^[^,;]{0,60}\b(?:prefer(?!(?<=with a prefer)ence for (?:the )?(?:Eastern|Central|Mountain|Pacific|[ECMP][SD]?T)\b)\w*|a plus|sponsorship is desirable|(?<!sponsorship )is not (?:required|needed)|as employees)\b/i.test(
        after,
      );
    const isTrade =
      (ROLE_IN.test(cue) || groups.foreign !== undefined) && isShorthand(NAMES.exec(after)?.[0] ?? '');
    if (isHedged || isLimited || isAboutOthers || isTrade) continue;
    const below = text.slice(index + cue.length + after.length);
    const places = LIST_BELOW.test(after)
      ? countriesOfList(below)
      : placesAfter(withRestOfList(after, below), !groups.maybeOffice && !groups.place);
    if (places) (groups.permit ? permit : groups.place ? place : residence).push(places);
    if (places && groups.partner && !/ to \p{Ll}/u.test(cue)) ofPartners.push(places);
    const isDemand = !groups.permit && (DEMAND.test(before.slice(-10) + cue) || / only\.?$/.test(after));
    if (places && isDemand) demanded.push(places);
    else if (isDemand)
      hasUnclearList ||= startsListOfCountries(after) || isAbbreviation(after.split(/\b/)[0] ?? '');
  }
  residence.push(...placesOfFacts(text));

  const mayNameFirst = / [Oo]nly| resident|[- ]based\b| - Remote El/.test(text);
  const named = (mayNameFirst ? namedFirstIn(text, NAMED_FIRST) : null) ?? countryOfStates(text);
  if (named) residence.push(named);
  const ofPermits = permit.length > 0 ? widest(permit) : namedFirstIn(text, PERMIT_FIRST);
  if (residence.length + place.length === 0 && !ofPermits && WORLDWIDE.test(text)) residence.push('anywhere');
  const ofResidence = widest(residence);
  return {
    residence: ofResidence,
    demanded: String(widest(demanded)) === String(ofResidence) ? ofResidence : null,
    permit: ofPermits,
    place: widest(place),
    ofPartner: widest(ofPartners),
    hasUnclearList,
  };
}
