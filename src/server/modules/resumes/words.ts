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
  scrum.master product.owner co-op c[etofmip]o s?vp sre swe sde devops
  chargée? responsable directeur directrice stagiaire consultante? gérante? gerente analista director[ae] diretora?
  coordenadora? coordinadora? consultora? asistente assistente técnic[oa] becari[oa] estagiári[oa] jef[ea] arquitect[oa]
  programadora? diseñadora? profess?ora? stagista`);
/** Some languages join a role to the word before it, or change its ending. */
const ROLE_STEM =
  /entwickler|ingenieur|ingénieur|développeu|desarrollador|desenvolvedor|engenheir|ingenier[oa]|ingegnere|sviluppat|ontwikkelaar|architekt|leiter|berater|mitarbeiter|praktik(?:ant|um)|werkstudent|referent|assistent|kauf(?:mann|frau)|sachbearbeit|geschäftsführ|informatiker|techniker|managerin|工程师|经理|实习生|设计师|分析师|专员|エンジニア|デザイナー|インターン|разработчик|инженер|менеджер|аналитик/i;

const LEGAL_FORMS =
  'inc ltd llc llp plc co corp gmbh ag kg bv sa s\\.a s\\.l sas sarl srl ltda pvt pty oy ab limited';
const LEGAL_FORM = wholeWords(LEGAL_FORMS.replace('co ', 'co(?!-) '));
const ORGANISATION = wholeWords(`
  company corporation group holdings? labs? laboratory technologies solutions systems studios? agency bank partners
  associates consulting industries enterprises ventures foundation institute universi\\p{L}{1,6} college school academy
  hospital clinic cent(?:er|re) council ministry restaurant hotel store startup self-employed`);

export function isRole(text: string): boolean {
  return ROLE.test(text) || ROLE_STEM.test(text);
}

export function isLegalForm(text: string): boolean {
  return (
    text.length <= 9 && LEGAL_FORM.exec(text)?.index === 0 && !text.includes(' ') && !/^[A-Z]{2}$/.test(text)
  );
}

/** Above zero for what reads as a job's title, and below it for what reads as an employer's name. */
export function titleScore(text: string): number {
  return (isRole(text) ? 3 : 0) - (LEGAL_FORM.test(text) ? 4 : 0) - (ORGANISATION.test(text) ? 1 : 0);
}

const REGIONS = new Set([
  ...`AL AK AZ AR CA CO CT DE DC FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK OR PA
   RI SC SD TN TX UT VT VA WA WV WI WY ON BC QC AB NSW VIC QLD US UK EU D.C. U.S. California Texas Florida Washington
   Illinois Massachusetts Colorado Oregon Ohio Michigan Virginia Pennsylvania Arizona Ontario Quebec Karnataka
   Maharashtra Telangana Bavaria Alabama Alaska Arkansas Connecticut Delaware Hawaii Idaho Indiana Iowa Kansas Kentucky
   Louisiana Maine Maryland Minnesota Mississippi Missouri Montana Nebraska Nevada Oklahoma Tennessee Utah Vermont
   Wisconsin Wyoming Alberta Queensland Kerala Gujarat`.split(/\s+/),
  ...`New Hampshire,New Jersey,New Mexico,North Carolina,North Dakota,Rhode Island,South Carolina,South Dakota,
    West Virginia,British Columbia,New South Wales,Tamil Nadu,Uttar Pradesh`.split(/,\s*/),
]);

/** The cities that name a time zone, and a few large ones that don't. */
const CITIES = new Set([
  ...Intl.supportedValuesOf('timeZone').map((zone) => zone.split('/').at(-1)?.replaceAll('_', ' ')),
  ...`San Francisco,New York City,NYC,Washington D.C.,Washington DC,Seattle,Boston,Austin,Atlanta,San Diego,Munich,München,Hamburg,Köln,Frankfurt,Wien,
    Zürich,Barcelona,Milan,Porto,Lisboa,Lyon,Manchester,Edinburgh,São Paulo,Bangalore,Bengaluru,Mumbai,Delhi,New Delhi,
    Hyderabad,Chennai,Pune,Beijing,Tel Aviv`.split(/,\s*/),
]);

const WAY_OF_WORKING =
  /^\(?(?:(?:fully )?remote|hybrid|on-?site|online|(?:full|part)[ -]?time|contract|permanent)\)?$/i;

function isArea(text: string): boolean {
  const name = text.replace(/ \d{4,6}$| \(\w{4,8}\)$/, '');
  return (
    REGIONS.has(name) || CITIES.has(name) || WAY_OF_WORKING.test(name) || countryNamed(name) !== undefined
  );
}

/** "Remote", "Berlin", "Austin, TX", or "Leeds, England, United Kingdom". */
export function isPlace(text: string): boolean {
  const parts = text.split(/, ?| ?\/ ?/);
  if (parts.length > 3 || titleScore(parts[0] ?? '') !== 0) return false;
  // Before a city stands a company, and before a state or country a town.
  if (parts.length > 1 && CITIES.has(parts.at(-1)) && !/New York|Singapore/.test(text))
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
  return new Set([...names, 'mandarin', 'farsi', 'bengali', 'tagalog', 'american sign language']);
}

let languages: Set<string> | undefined;

export function isLanguage(text: string): boolean {
  return (languages ??= languageNames()).has(text.toLowerCase());
}
