import { normalize } from '../../../core/domain/fold-text.js';
import { isRole } from './words.js';

export type Section =
  'top' | 'summary' | 'work' | 'education' | 'skills' | 'languages' | 'projects' | 'other' | 'unknown';

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`;

/** Words that narrow a heading and leave its subject as it is. */
const QUALIFIER = anyOf(`
  my prof{1,2}es{1,2}ional work working relevant related recent selected select other additional further previous prior past
  earlier early key core top main technical tech personal career executive industry industrial research teaching
  academic engineering software development design management business clinical practical internship freelance
  consulting military sales marketing it computer digital programming soft hard spoken foreign side opensource notable
  featured major job jobrelated short brief and`);

/** Without spaces or accents, because headings are often set in spaced capitals. A PDF can lose the ligature "fi". */
const SUBJECTS: [Section, string][] = [
  [
    'top',
    `contacts?(?:me(?:at)?|details|info|information)? getintouch details information info data links pro(?:fi)?les social(?:media|links)?
     kontakt(?:daten)? contacto contato contatti coordonnees personlichedaten personliches datospersonales dadospessoais
     informationspersonnelles (?:informacion|datos)decontacto informacionpersonal (?:informacoes|dados)decontato informacoespessoais
     informationsdecontact kontaktinforma(?:tion(?:en)?|sjon) contactgegevens personalia (?:dati|informazioni)personali
     个人信息 基本信息 联系方式`,
  ],
  [
    'summary',
    `(?:resume)?summary(?:ofqualifications)? objectif pro(?:fi)?le(?:summary)? objectives? statement overview basics introduction about(?:me|myself)? bio
     (?:kurz)?profil perfil(?:profes?sional|profissional)? profilo ubermich resumen resumo sobremim? apropos(?:demoi)?
     zusammenfassung extracto objetivo (?:自我|个人)(?:评价|简介) 職務要約`,
  ],
  [
    'work',
    `(?:experiences?|experiance|experince)(?:history|summary|details|highlights|selected)? workexp jobs
     (?:work|employment|career|job|professional|occupational)history employments?(?:record|details|summary|experience)?
     work career internships?(?:details)? industrialtraining positions(?:held)? appointments
     (?:professional|work|employment)background berufstatigkeit(?:en)? praktischeerfahrung(?:en)? (?:berufs|arbeits|praxis)?erfahrung(?:en)?
     berufliche[rs]?(?:erfahrung(?:en)?|tatigkeit(?:en)?|werdegang|laufbahn|stationen|hintergrund) werdegang berufspraxis praktika
     experiencias?(?:laboral(?:es)?|profesional(?:es)?|profissional|profissionais)? experiences?professionnelles?
     experienc(?:ias?|es?)detra(?:bajo|balho|vail) antecedenteslaborales (?:atuacao|trajetoria)profissional
     pengalaman(?:kerja)? isdeneyimi parcoursprofessionnel esperienz[ae](?:lavorativ[ae]|professional[ei]|dilavoro)? werkervaring
     (?:erhvervs|arbejds|arbeids)?erfaring (?:arbetslivs)?erfarenhet doswiadczenie(?:zawodowe)?
     professional(?:activities|merits|journey|record) career(?:path|journey|progression) activitesprofessionnelles
     (?:vida|trayectoria|historial)(?:laboral|profesional) historicoprofissional berufsweg
     (?:工作|实习|职业)(?:经历|经验) 職歴 職務経歴 опытработы`,
  ],
  [
    'education',
    `education(?:al|s)?(?:background|history|details|qualifications?)? academic(?:s|background|qualifications?|history) degrees
     studies (?:aus|schul)?bildung(?:sweg)? studium (?:schulische|akademische)r?(?:laufbahn|werdegang)
     formations? educacion educacao formacion(?:academica)?
     formacao(?:academica)? istruzione(?:eformazione)? opleiding(?:en)?
     uddannelse utdanning utbildning wyksztalcenie 教育(?:经历|背景) 学歴 образование`,
  ],
  [
    'skills',
    `skills?(?:set|summary)? competenc(?:i?es|ias|e) (?:areasof)?expertise proficienc(?:y|ies) technologies stack tools
     programming(?:languages)? (?:edv|fach)?kenntnisse fahigkeiten fertigkeiten kompetenzen habilidades(?:tecnicas)? aptitudes
     competencestechniques competenze(?:tecniche)? conocimientos(?:tecnicos|encomputacion)? vaardigheden (?:专业|个人)?技能(?:清单)? スキル навыки`,
  ],
  [
    'languages',
    'languages?(?:skills|known|proficiency)? sprachen sprachkenntnisse langues idiomas lingue talen',
  ],
  [
    'projects',
    'projects?(?:experience|work)? portfolio projekte projets proyectos projetos progetti 项目(?:经历|经验) 个人项目',
  ],
  [
    'other',
    `certi(?:fi)?cations? certi(?:fi)?cates licen[sc]es courses coursework trainings? awards honou?rs(?:awards)? achievements
     accomplishments publications patents talks presentations conferences grants scholarships interests hobbies references
     referees volunteer(?:ing|experience|work)? community(?:service|involvement) (?:oncampus)?involvement activities
     extracurriculars?(?:activities)? leadership(?:experience)? memberships affiliations organi[sz]ations strengths
     declaration miscellaneous additionalinformation drivinglicen[sc]e interessen hobbys zertifikate weiterbildung(?:en)?
     ehrenamt centresdinterets? interets coverletter(?:by)? loisirs intereses interesses cursos certificaciones certificacoes referencias
     publicaciones publicacoes publikationen`,
  ],
];

// The sections that a profile has no place for come first, so that "Additional information" is not a contact block.
const HEADINGS = SUBJECTS.toReversed().map(
  ([section, subjects]) => [section, new RegExp(`^${QUALIFIER}{0,3}${anyOf(subjects)}$`)] as const,
);

function sectionNamed(words: string): Section | undefined {
  // Of a heading in two scripts, the Latin words are read.
  const key = words.replace(/[^a-z]/g, '') || words.replace(/\P{L}/gu, '');
  const matches = HEADINGS.filter(([, heading]) => heading.test(key)).map(([section]) => section);
  // "Programming languages" are skills.
  return key.includes('programming') && matches.includes('skills') ? 'skills' : matches[0];
}

/** "(most recent first)" or "(Part-time)". Any other capital starts a name. */
const NOTE_ON_EXPERIENCE =
  /(?<=^(?:(?:Work|Professional) )?[Ee]xperience|^(?:(?:WORK|PROFESSIONAL) )?EXPERIENCE) \((?:\p{Ll}|(?:Part|Full|PART|FULL)[- ])[^()]{2,45}\)(?=:?$)/u;

/** The section that a text is a usual heading of. In "Education and training" the first subject counts. */
export function sectionHeadedBy(text: string): Section | undefined {
  const bare = text
    .replace(/(?<=^[A-Z]{4,12} (?:EXPERIENCE|HISTORY))\.$/, '')
    .replace(NOTE_ON_EXPERIENCE, '')
    .replace(
      /^(?:\d\d?\.?|[IVX]{1,4}\.|[A-H]\.) |^\/{1,2} ?|(?<=experience|history) \(?\d{4} ?[-–] ?(?:\d{4}|present|(?:till )?now)\)?$|(?<=experience) (?:\d:$|\([\d.+]{1,4} y(?:ea)?rs?\))/gi,
      '',
    );
  if (text.length > 70 || /[\d@]|\.$/.test(bare)) return undefined;
  const words = normalize(bare, 'NFD').toLowerCase().replace(/\p{M}/gu, '');
  const [first = '', second, third] = words.split(/[&/,+|]| (?:and|und|et|y|e) (?=\S\S)/);
  const whole = sectionNamed(words);
  if (whole || second === undefined || (third && !/&| and /.test(words))) return whole;
  const [one, other] = [sectionNamed(first), sectionNamed(second)];
  // "Training and Development Manager" is a title, and "Leadership, teamwork" a list.
  if (isRole(text) || /\t|:./.test(text) || second.trim().split(' ').length > 2) return undefined;
  if (!other && ((!third && text.includes(',')) || text.includes('|'))) return undefined;
  if (other === 'work' && one !== 'education') return 'work';
  const yields = one === 'languages' || first.trim() === 'additional information';
  return yields && other === 'skills' ? 'skills' : one;
}

/** What a heading that is known only by its look is about. */
export function sectionMentionedIn(text: string): Section {
  // A heading that only mentions languages is as often about programming.
  if (sectionHeadedBy(text) === 'languages') return 'languages';
  const mentioned = text
    .split(' ')
    .filter((word) => word.length > 4)
    .map(sectionHeadedBy);
  const sections = ['other', 'projects', 'work', 'education', 'skills'] as const;
  return sections.find((section) => mentioned.includes(section)) ?? 'unknown';
}
