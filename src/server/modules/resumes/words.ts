import { countryOfState, isStateCode } from '../../platform/states.js';
import { countryOfTown } from '../../platform/towns.js';
import { countryNamed } from './country-names.js';

function wholeWords(words: string): RegExp {
  return new RegExp(`(?<![\\p{L}\\d])(?:${words.trim().split(/\s+/).join('|')})(?![\\p{L}\\d])`, 'iu');
}

const ROLE = wholeWords(`
  engineer developer dev programmer designer manager director lead leader head analyst consultant intern internship
  architect scientist researcher specialist coordinator assistant associate administrator admin officer founder cofounder
  owner president writer copywriter editor teacher tutor instructor lecturer professor fellow postdoc nurse physician
  doctor therapist pharmacist accountant auditor bookkeeper controller recruiter representative executive technician
  agent tester freelancer? contractor trainee apprentice volunteer student(?!.(?:services|union|government|association|affairs)) supervisor advis[eo]r strategist planner
  producer artist illustrator photographer animator translator journalist reporter marketer buyer clerk cashier
  receptionist secretary waiter waitress server barista bartender chef cook driver operator mechanic electrician worker
  attorney lawyer counsel counsell?or paralegal coach trainer mentor member chair captain chief principal expert
  generalist advocate ambassador evangelist maintainer contributor organi[sz]er librarian economist statistician
  mathematician chemist biologist teller banker broker trader inspector salesperson attendant aide caregiver handler
  webmaster \\p{L}{2,20}(?:ician|ologist) hacker hygienist paramedic surveyor estimator underwriter actuary dispatcher foreman crew hostess steward lifeguard
  dentist surgeon practitioner midwife dietitian nutritionist veterinarian rn cna educator facilitator grader liaison
  superintendent scheduler examiner investigator interpreter curator author videographer stylist merchandiser rep welder
  plumber carpenter machinist assembler installer labou?rer janitor custodian housekeeper nanny dishwasher firefighter
  babysitter busser concierge cleaner security.guard lieutenant detective actor
  actress dancer landscaper appraiser adjuster treasurer comptroller (?:managing|business).partner trustee
  provost archivist optometrist phlebotomist chiropractor emt lpn sysadmin dba ph\\.?d\\.?.candidate drafter
  draftsman moderator blogger content.creator publicist proofreader typist telemarketer fundraiser sales(?:wo)?man
  chair(?:man|woman|person) handyman millwright toolmaker reviewer evaluator annotator solicitor barrister tour.guide
  caretaker carer au.pair hairdresser presenter correspondent columnist linguist historian agronomist
  \\p{L}{2,12}(?:therapist|physicist|chemist|iatrist|ographer|worker) (?:store|shop)keeper
  vendeu(?:r|se) serveu(?:r|se) comptable technicien(?:ne)? alternante? enseignante? assistante vendedora? cajer[oa]
  contadora? auxiliar encargad[oa] practicante docente enfermer[oa] recepcionista atendente operadora? supervisora
  impiegat[oa] responsabile tirocinante architett[oa] collaborat(?:ore|rice) consulente geometra segretari[oa] progettista programmat(?:ore|rice)
  (?:anima|concep|forma|rédac|administra|coordina)t(?:eur|rice) architecte analyste conseill(?:er|ère)
  scrum.master product.owner co-op c[etofmip]o s?vp sre swe sde devops
  chargée? responsable directeur directrice stagiaire consultante? gérante? gerente analista director[ae] diretora?
  coordenadora? coordinadora? consultora? asistente assistente técnic[oa] becari[oa] estagiári[oa] jef[ea] arquitect[oa]
  programadora? diseñadora? profess?ora? stagista`);
/** Some languages join a role to the word before it, or change its ending. */
const ROLE_STEM =
  /entwickler|ingenieur|ingénieur|développeu|desarrollador|desenvolvedor|engenheir|ingenier[oa]|ingegnere|sviluppat|ontwikkelaar|architekt|leiter|berater|mitarbeiter|praktik(?:ant|um)|werkstudent|referent|assistent|kauf(?:mann|frau)|sachbearbeit|geschäftsführ|informatiker|verkäufer|aushilfe|auszubildende|(?:hilfs|fach)kraft|buchhalter|erzieher|medewerker|utvecklare|techniker|managerin|工程师|经理|实习生|设计师|分析师|专员|エンジニア|デザイナー|インターン|разработчик|инженер|менеджер|аналитик/i;

const LEGAL_FORMS =
  'inc ltd llc llp plc co corp gmbh ag kg bv sa s\\.a s\\.l s\\.p\\.a s\\.r\\.l sas sarl srl ltda pvt pty oy ab bhd pte limited';
const LEGAL_FORM = wholeWords(LEGAL_FORMS.replace('co ', 'co(?!-) '));
const ORGANISATION = wholeWords(`
  company corporation group holdings? labs? laboratory technologies solutions systems studios? agency bank partners
  associates consulting industries enterprises ventures foundation institute universi\\p{L}{1,6} college school academy
  hospital clinic cent(?:er|re) council ministry restaurant hotel store startup self-employed`);

export function isRole(text: string): boolean {
  return ROLE.test(text) || ROLE_STEM.test(text);
}

/** The last word says what a "Store Manager" is, and what "Student Projects" are. */
export function endsInRole(text: string): boolean {
  const [before = '', last = ''] = ['', ...text.split(' ')].slice(-2);
  return isRole(last) || (!isRole(before) && isRole(`${before} ${last}`));
}

export function isLegalForm(text: string): boolean {
  return (
    text.length <= 9 && LEGAL_FORM.exec(text)?.index === 0 && !text.includes(' ') && !/^[A-Z]{2}$/.test(text)
  );
}

/** Above zero for what reads as a job's title, and below it for what reads as an employer's name. */
export function titleScore(text: string): number {
  // It is the company beside a role, and else the title.
  if (/^freelance$/i.test(text)) return 1;
  const isOrganisation = ORGANISATION.test(text) && !endsInRole(text);
  return (isRole(text) ? 3 : 0) - (LEGAL_FORM.test(text) ? 4 : 0) - (isOrganisation ? 1 : 0);
}

const ZONE_CITIES = new Set(
  Intl.supportedValuesOf('timeZone').map((zone) => zone.split('/').at(-1)?.replaceAll('_', ' ')),
);

const WAY_OF_WORKING =
  /^\(?(?:(?:fully )?remote|hybrid|on-?site|online|(?:full|part)[ -]?time|contract|permanent|cd[id]|vollzeit|teilzeit|remoto)\)?$/i;

function isCity(name = ''): boolean {
  return ZONE_CITIES.has(name) || countryOfTown(name) !== undefined;
}

function isRegion(name: string): boolean {
  const isCode = ['US', 'CA'].some((country) => isStateCode(name, country));
  return isCode || /^(?:NSW|VIC|QLD|U\.?S\.?|UK|EU)$/.test(name) || countryOfState(name) !== undefined;
}

function isArea(text: string): boolean {
  const name = text.replace(/ \d{4,6}$| \(\w{4,8}\)$/, '');
  return isRegion(name) || isCity(name) || WAY_OF_WORKING.test(name) || countryNamed(name) !== undefined;
}

/** "Remote", "Berlin", "Austin, TX", or "Leeds, England, United Kingdom". */
export function isPlace(text: string): boolean {
  const parts = text.split(/, ?| ?\/ ?/);
  if (parts.length > 3 || titleScore(parts[0] ?? '') !== 0) return false;
  if (parts.length === 2 && isStateCode(parts[1] ?? '', countryOfTown(parts[0] ?? '') ?? '')) return true;
  // Before a city stands a company, and before a state or country a town.
  if (parts.length > 1 && isCity(parts.at(-1)) && !/New York|Singapore/.test(text))
    return parts.every(isArea);
  return isArea(parts.at(-1) ?? '') || /^Greater .{3,30} Area$|(?:Bay|Metropolitan) Area$/.test(text);
}

export function isSurelyPlace(text: string): boolean {
  return isArea(text.split(/, ?/, 1).join());
}

const BARE_HOST = /^([a-z\d-]{1,63}\.){1,3}(com|org|io|dev|me|app|co|design|ai|de|uk)(\/|$)/;

export function urlsIn(line: string): string[] {
  return line
    .split(/[\s|•·,<>()]/)
    .map((word) => word.replace(/[.;]$/, ''))
    .filter((word) => /^(https?:\/\/|www\.)./i.test(word) || BARE_HOST.test(word));
}

function languageNames(): Set<string> {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const codes = [...letters.flatMap((first) => letters.map((second) => first + second)), 'yue', 'fil'];
  const names = ['en', 'de', 'fr', 'es', 'pt', 'it', 'nl'].flatMap((locale) => {
    const display = new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' });
    return codes.flatMap((code) => display.of(code)?.toLowerCase() ?? []);
  });
  return new Set([
    ...names,
    'mandarin',
    'mandarin chinese',
    'cinese mandarino',
    'farsi',
    'bengali',
    'tagalog',
    'american sign language',
  ]);
}

let languages: Set<string> | undefined;

export function isLanguage(text: string): boolean {
  return (languages ??= languageNames()).has(text.toLowerCase());
}
