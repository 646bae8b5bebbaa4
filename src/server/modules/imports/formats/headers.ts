import { IMPORT_FIELDS, type ImportField } from '../../../../core/contract/import-vocabulary.js';
import { memoized } from '../../../../core/domain/memoized.js';
import { AMOUNT_FIELDS, type Mapping, PLACE_FIELDS } from '../posting.js';
import { compact, wordsOfName } from '../values/text.js';
import { namesEstimate, namesPay, payPartOf } from './pay-names.js';

/** Other names of each field, the surest first. A leading "job" needn't be listed. */
const OTHER_NAMES: Partial<Record<ImportField, string>> = {
  title:
    'position title, business title, posting title, role title, vacancy title, position name, position, role, vacancy, job, opening, designation, headline, ' +
    'titel, stellentitel, stellenbezeichnung, stelle, titre, intitulé, intitulé du poste, poste, título, puesto, cargo, vaga, functie, name',
  companyName:
    'company, employer, employer name, hiring company, hiring organization, organization, organisation, organization name, company display name, subcompany, agency, ' +
    'firma, unternehmen, arbeitgeber, entreprise, société, empresa, bedrijf',
  description:
    'description html, descriptions, full description, long description, encoded, content, contents, body, desc, description text, details, about the role, text, ' +
    'beschreibung, stellenbeschreibung, descripción, descrição, omschrijving, summary, short description, snippet',
  applyUrl:
    'apply link, application url, application link, url, link, posting url, listing url, page url, details url, detail url, redirect url, apply, apply at, bewerbungslink, lien, enlace',
  location:
    'locations, location name, area name, location display name, location address, location description, location string, location details, work location, office location, place, office, where, standort, arbeitsort, ort, lieu, ubicación, localização, locatie',
  city: 'town, location city, stadt, ville, ciudad',
  state: 'province, location state, bundesland, estado',
  country: 'country code, location country, land, pays, país',
  hiresFrom:
    'hire from, hiring from, countries, eligible countries, candidate required location, location restrictions, location restriction, hiring region, region, regions, geo',
  workplace:
    'workplace type, remote type, work model, work mode, work arrangement, location type, remote status, remote, is remote, remote allowed, remote work, work from home, telecommuting, arbeitsmodell, modalidad',
  employmentType:
    'job type, working time, temps de travail, durée travail libellé converti, employment, contract type, work type, commitment, position type, type, contract, schedule, schedule type, anstellungsart, vertragsart, type de contrat, contrat, tipo de contrato',
  department:
    'department name, dept, departments, team, division, business unit, function, abteilung, fachbereich, département, departamento, área',
  salary:
    'salary range, pay, pay range, compensation, compensation range, base salary, salary estimate, salary offered, med salary, remuneration, wage, pay rate, rate, salary description, salary details, salary info, salary string, salary summary, salary snippet, salary amount, salary value, salary package, salaries, compensation summary, compensation details, pay details, gehalt, vergütung, salaire, rémunération, salario, sueldo, salaris',
  salaryMin:
    'min salary, minimum salary, salary minimum, salary from, salary range from, salary low, pay min, min pay, minimum pay, pay from, compensation min, min amount, min, gehalt von, gehalt min',
  salaryMax:
    'max salary, maximum salary, salary maximum, salary to, salary range to, salary high, pay max, max pay, maximum pay, pay to, compensation max, max amount, max, gehalt bis, gehalt max',
  salaryCurrency: 'currency, currency code, pay currency, währung, devise, moneda',
  salaryPeriod:
    'pay period, period, salary interval, pay interval, interval, pay frequency, salary frequency, salary unit, salary type, per, zeitraum',
  skills:
    'required skills, key skills, skill, tags, keywords, technologies, tech stack, kenntnisse, compétences, habilidades',
  postedAt:
    'date posted, posted, posted on, posted date, posting date, post date, original listed time, listed time, date added, published, published at, published on, date published, publish date, ' +
    'publication date, pub date, date, created at, created, created on, date created, veröffentlicht, datum, date de publication, fecha de publicación, fecha, updated',
  closesOn:
    'closing date, closing day, closes, closes at, close date, closing, deadline, application deadline, apply by, expiration date, expiry date, ' +
    'expires, expires at, expires on, expiry, valid through, valid until, post until, bewerbungsfrist, frist, date limite, fecha límite',
  status: 'active, is active',
  id: 'reference number, reference, ref, ref no, posting id, guid, uuid, uniq id, unique id, requisition id, req id, job code, job number, referenz, kennziffer, referencia',
};

/** Names that only `BY_WORDS` knows, in which the order of the words and the neutral ones among them don't count. */
const MORE_NAMES: Partial<Record<ImportField, string>> = {
  title:
    'titles, nome vaga, nombre oferta, nombre puesto, nome cargo, libellé poste, oferta, offre, vacante, título puesto, título cargo, nombre empleo, título empleo, nombre trabajo, nome emprego, nom emploi, nom poste, nom offre, profession, titolo, stanowisko, nazwa stanowiska, вакансия, название вакансии, должность, display name, 職缺名稱, 職位名稱, 职位名称, 岗位名称',
  companyName:
    'companies, compañía, empleador, empregador, employeur, razón social, recruiter company, organismo, établissement, firm, azienda, nazwa firmy, pracodawca, компания, работодатель, 公司名稱, 公司名称',
  description:
    'short summary, texto, decription, discription, descriptif, detalle, detalhes, jd, description requirements, descrizione, opis, opis stanowiska, описание, 工作內容, 工作内容, 職位描述, 职位描述',
  applyUrl:
    'links, urls, shortlink, canonical url, ligação, href, apply uri, uri, enlace contenido, lien candidature, url candidatura, url postulation, url origine, ссылка, 職缺連結, 职位链接',
  location:
    'cities, location names, lieu travail, localisation, emplacement, lugar, lugar trabajo, local, local trabalho, localización, localidade, luogo, lokalizacja, город, 工作地點, 工作地点',
  city: 'cidade, localidad, municipio, población, commune',
  state: 'provincia, uf, comunidad autónoma',
  hiresFrom:
    'allowed countries, accepted remote location names, hires remotely, hiring countries, eligible locations, candidate location, remote location, remote locations, remote regions, remote countries, country codes',
  workplace:
    'remote option, remote or hybrid, working model, regime, modalidade, modalidad trabajo, modelo trabalho, teletrabajo, télétravail, remoto, work setting',
  department: 'job field',
  employmentType:
    'opportunity type, contrato, jornada, tipo jornada, tipo empleo, tipo contratação, tipo vaga, vínculo',
  salary:
    'basic salary, basic pay, base pay, posted salary, listed salary, indeed salary, original salary, local salary, money, tjm, salaire tjm, salary rate, salary pay, salary compensation, salary stipend, faixa salarial, rango salarial, remuneração, remuneración, retribución, salary band, ctc, wages, earnings, stipendio, retribuzione, wynagrodzenie, зарплата, заработная плата, 薪資, 薪資範圍, 工作待遇, 薪资, 薪资范围',
  salaryMin:
    'sal min, salario mínimo, salario min, salaire min, salaire minimum, lower salary, bottom salary, lower rate, min rate, payment from, compensation minimum',
  salaryMax:
    'sal max, salario máximo, salario max, salaire max, salaire maximum, upper salary, top salary, higher rate, max rate, payment to, compensation maximum',
  salaryCurrency: 'moeda, валюта, salary currency code, compensation currency',
  salaryPeriod:
    'sal type, periodicidad, periodicidade, périodicité, compensation interval, compensation period, salary range mode',
  skills:
    'tag, keyword, technical skills, must haves, skill list, skills list, competencias, etiquetas, tecnologias, mots clés, 工作技能, tags skills',
  postedAt:
    'data publicação, publicada, publicado, date création, date parution, posted time, published date, 發布日期, 发布日期, 发布时间, listed at',
  closesOn:
    'apply deadline, apply before, fecha cierre, fecha fin, data limite, prazo, prazo candidatura, date clôture, application closing date, 截止日期, expire at',
};

/** A header means the same with or without these. Any other word may change it, as in "Company size". */
const NEUTRAL = new Set(
  (
    'job jobs the of in a al d da de del des do du el em en l la le name nom nombre nome libelle label display text raw ' +
    'html formatted full clean cleaned estimated estimate est expected offered advertised approx annual yearly monthly ' +
    'hourly daily gross brut bruto anual annuel mensual mensal mensuel estimado estime usd eur gbp vaga oferta offre ' +
    'empleo emploi emprego poste puesto posting listing vacancy position primary main ai'
  ).split(' '),
);

/** Columns that carry on the description, each under its own heading. */
const SECTIONS =
  /^(?:job|key|primary|essential|basic|minimum|required|preferred)?(?:(?:dutiesand)?responsibilities|duties|requirements|qualifications|benefits)$|^(?:aboutthejob|responsabilidades|responsabilites|requisitos|qualificacoes|beneficios|profilrecherche|aufgaben|anforderungen)$/;
const ASIDE =
  /\(.*\)|\[.*\]|\b(?:annual|yearly|monthly|hourly|daily|gross|per \w+|in|usd|eur|gbp|chf|cad|aud)\b/gi;

const WRAPPER_OF_TITLE = /^\w+\.(?=\w*title$|job title$)|^item[_ ](?=title$)/i;
const PAY_SUFFIX = ' (pay)';
const LAST_RANK = 100;
/** Jobs are told apart by these, so their columns stay the same when they are empty for a day. */
const FIXED: ImportField[] = ['id', 'companyName', 'applyUrl'];
const EMPTY_RANK = 100 * LAST_RANK;
/** A description this many times as long as another is the whole text, and the other its teaser. */
const WHOLE_TEXT_RATIO = 1.3;

interface Meaning {
  field: ImportField;
  rank: number;
}

const MEANINGS = new Map<string, Meaning>(
  IMPORT_FIELDS.flatMap((field) =>
    [field, ...(OTHER_NAMES[field]?.split(',') ?? [])].map((name, rank) => [compact(name), { field, rank }]),
  ),
);

/** Returns a header's telling words in one order, without the number of "Tag 2". */
function keyOfWords(header: string): string {
  const words = wordsOfName(header)
    .replace(/ ?\d+$/, '')
    .split(' ');
  const telling = words.filter((word) => !NEUTRAL.has(word));
  return (telling.length > 0 ? telling : words.filter((word) => !/^d[aeou]l?$|^la?$/.test(word)))
    .sort()
    .join(' ');
}

/** These rank after every listed name. An id is never guessed, because a wrong one would merge jobs. */
const BY_WORDS = new Map<string, Meaning>(
  IMPORT_FIELDS.filter((field) => field !== 'id' && field in OTHER_NAMES)
    .flatMap((field) =>
      [field, OTHER_NAMES[field], MORE_NAMES[field] ?? []]
        .flat()
        .flatMap((names = '') => names.split(','))
        .map((name, rank): [string, Meaning] => [keyOfWords(name), { field, rank: LAST_RANK + rank }]),
    )
    .reverse(),
);

/** Names for the parts of pay are too many to list. */
function payMeaningOf(header: string): Meaning | undefined {
  const field = namesPay(header) && (/\.salary$/.test(header) ? 'salary' : payPartOf(header));
  return field ? { field, rank: 10 * LAST_RANK } : undefined;
}

function meaningOf(header: string): Meaning | undefined {
  if (header.endsWith(PAY_SUFFIX)) return { field: 'salary', rank: 10 * LAST_RANK };
  // "Posted (Relative)" holds "2h ago", and "salary.@type" the name of a schema.
  if (header.length > 100 || /relative|@/i.test(header)) return undefined;
  const exact = IMPORT_FIELDS.find((field) => field === header);
  if (exact) return { field: exact, rank: -1 };
  const words = header.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ');
  const names = [compact(words), compact(words.replace(ASIDE, ''))].flatMap((name) => [
    name,
    name.replace(/^job/, ''),
  ]);
  return (
    names.map((name) => MEANINGS.get(name)).find(Boolean) ??
    BY_WORDS.get(keyOfWords(header)) ??
    payMeaningOf(header)
  );
}

/** Where each job of a list is wrapped, as in `node.title` or `item_title`, the wrapper's name means nothing. */
function meaningsOf(headers: string[]): (Meaning | undefined)[] {
  const meanings = headers.map(meaningOf);
  if (meanings.some((meaning) => meaning?.field === 'title')) return meanings;
  const wrapper = headers.map((header) => WRAPPER_OF_TITLE.exec(header)?.[0]).find(Boolean);
  // A small object among the job's own fields, such as `education.title`, wraps nothing.
  const inside = headers.filter((header) => wrapper && header.startsWith(wrapper));
  if (!wrapper || inside.length < meanings.filter(Boolean).length) return meanings;
  return headers.map((header) =>
    meaningOf(header.startsWith(wrapper) ? header.slice(wrapper.length) : header),
  );
}

/** Beside the pay as it was stated, a figure that someone worked out is not needed. */
function withoutEstimates(
  meanings: (Meaning | undefined)[],
  headers: string[],
  lengths: number[],
): (Meaning | undefined)[] {
  const isEstimate = meanings.map((meaning, index) => {
    const [field = null, header = ''] = [meaning?.field, headers[index]];
    return (
      AMOUNT_FIELDS.includes(field) &&
      (namesEstimate(header) || (field === 'salary' && /expected/i.test(header)))
    );
  });
  const hasStated = meanings.some(
    (meaning, index) => meaning?.field === 'salary' && !isEstimate[index] && lengths[index],
  );
  return meanings.map((meaning, index) => (hasStated && isEstimate[index] ? undefined : meaning));
}

/** Beside `salary_min`, the column `salary_min_usd` holds a conversion of it. */
function withoutConversions(
  meanings: (Meaning | undefined)[],
  headers: string[],
  lengths: number[],
): (Meaning | undefined)[] {
  // Without a column for the currency, only the conversion may tell one.
  const hasCurrency = meanings.some((meaning) => meaning?.field === 'salaryCurrency');
  const sameWords = hasCurrency ? /(?:range|local|original) / : 'range ';
  const amounts = headers.flatMap((header, index) => {
    const field = meanings[index]?.field ?? null;
    if (!AMOUNT_FIELDS.includes(field)) return [];
    const units = wordsOfName(header).match(/\b(?:usd|eur|gbp|annual|yearly|monthly)\b/g)?.length ?? 0;
    return { index, field, units, key: keyOfWords(header).replace(sameWords, '') };
  });
  const fewest = hasCurrency ? Math.min(...amounts.map(({ units }) => units)) : 0;
  const plain = amounts.filter(({ units }) => units === fewest);
  if (plain.every(({ index }) => lengths[index] === 0)) return meanings;
  const converted = amounts.filter(
    ({ field, units, key }) => units > fewest && plain.some((one) => one.field === field && one.key === key),
  );
  return meanings.map((meaning, index) =>
    converted.some((one) => one.index === index) ? undefined : meaning,
  );
}

/**
 * The field that each header means. Of two headers for one field, the surer one is taken. `lengths` tells how much
 * text each column holds.
 */
export function mappingOf(headers: string[], lengths: number[] = []): Mapping {
  const named = withoutConversions(withoutEstimates(meaningsOf(headers), headers, lengths), headers, lengths);
  // Scrapers call a job's place so. Beside another place, it is the company's seat.
  const seat = headers.findIndex((header) => header.length < 100 && compact(header) === 'companylocation');
  if (seat >= 0 && !named.some((meaning) => meaning && PLACE_FIELDS.includes(meaning.field)))
    named[seat] = { field: 'location', rank: LAST_RANK };
  // Beside a city, a region is its state, and `CA` there is not Canada.
  const hasCity = named.some((meaning) => meaning?.field === 'city');
  const meanings = named.map((meaning, index): Meaning | undefined =>
    hasCity && /^region$/i.test(headers[index] ?? '') ? { field: 'state', rank: LAST_RANK } : meaning,
  );
  const best = new Map<ImportField, { rank: number; index: number }>();
  for (const [index, meaning] of meanings.entries()) {
    if (!meaning) continue;
    const rank = meaning.rank + (lengths[index] === 0 && !FIXED.includes(meaning.field) ? EMPTY_RANK : 0);
    if (rank < (best.get(meaning.field)?.rank ?? Infinity)) best.set(meaning.field, { rank, index });
  }
  for (const [index, meaning] of meanings.entries()) {
    if (meaning?.field !== 'description') continue;
    const [length = 0, taken = Infinity] = [lengths[index], lengths[best.get(meaning.field)?.index ?? -1]];
    if (length > WHOLE_TEXT_RATIO * taken) best.set(meaning.field, { rank: meaning.rank, index });
  }
  return meanings.map((meaning, index) => {
    if (meaning?.field === 'skills' && /\d$/.test(headers[index] ?? '')) return 'skills';
    if (meaning && best.get(meaning.field)?.index === index) return meaning.field;
    // Beside a column for the job's type, it tells where the work is done.
    if (meaning && compact(headers[index] ?? '') === 'worktype' && !best.has('workplace')) return 'workplace';
    if (best.has('location') && isMorePlaces(headers[index] ?? '')) return 'location';
    if (meaning) return isOwnPage(headers[index] ?? '') ? meaning.field : null;
    return isSection(headers[index] ?? '') ? 'description' : null;
  });
}

/** The header of the column for the pay that is nested under `name`. */
export const payHeaderOf: (name: string) => string = memoized((name) =>
  meaningOf(name)?.field === 'salary' ? name : name + PAY_SUFFIX,
);

/** A link to the job's page, which stands in where its link to apply at is empty. */
function isOwnPage(header: string): boolean {
  return header.length < 100 && /^(?:job)?(?:posting|listing)?(?:url|link)$/.test(compact(header));
}

/** A list of all the job's places, or of those beside its first. */
function isMorePlaces(header: string): boolean {
  return header.length < 100 && /^(?:all|additional|secondary|other|job)?locations$/.test(compact(header));
}

/** Lower for a surer name. One that only its owner knows comes first. */
export function rankOf(header: string): number {
  return meaningOf(header)?.rank ?? -1;
}

export function isSection(header: string): boolean {
  return header.length < 100 && SECTIONS.test(compact(header));
}

/** These three together are in no other system's file. */
export function isOwnExport(headers: string[]): boolean {
  return ['version', 'hiresFrom', 'replyWithinDays'].every((name) => headers.includes(name));
}
