import type { CandidateField } from '../../../core/contract/hiring-vocabulary.js';
import { MAX_IMPORT_COLUMNS } from '../../../core/contract/import-vocabulary.js';
import { compact, KNOWN_NAME_SCORE } from '../imports/index.js';

/** Each pattern is for a header as `compact` writes it. Where several columns fit a field, the first pattern wins. */
const HEADERS: Record<CandidateField, RegExp[]> = {
  email: [
    /^(candidate|applicant|primary|personal|contact)?e?mail(address|adresse)?(es|s|1|1value)?$/,
    /^(correo|courriel)/,
    /^(?!.*(recruiter|owner|manager|referr|opt|consent)).*email/,
  ],
  firstName: [/^(candidate|applicant)?(first|given|fore)name$/, /^(first|vorname|prenom|primeironome)$/],
  lastName: [
    /^(candidate|applicant)?((last|family)name|surname)$/,
    /^(last|nachname|apellidos?|sobrenome|nomdefamille)$/,
  ],
  name: [
    /^(candidate|applicant)?(full)?name$/,
    /^(candidate|applicant|person|nombre|nombrecompleto|nom|nomcomplet|nome|nomecompleto|bewerber)$/,
  ],
  phone: [
    /^(candidate|applicant|primary|mobile|cell)?(phone|telephone|mobile|tel)(number|no|s|1|1value)?$/,
    /^(telefon|celular|movil|portable)/,
  ],
  country: [/^(country|land|pais|pays)$/],
  job: [
    /^(job|jobs|jobname|jobid|opening|posting|postingtitle|requisition|vacancy|appliedfor|positionappliedfor|appliedjob)$/,
    /^(jobtitle|position|role|stelle|puesto|poste|vaga)$/,
  ],
  stage: [
    /^(current|pipeline|hiring)?(stage|step)(name)?$/,
    /^(candidate|application)?status$|^(phase|etapa|etape)$/,
  ],
  source: [/^(candidate|application)?(source|origin|channel)s?$|^(quelle|fuente|fonte)$/],
  appliedOn: [
    /^(date)?applied(on|at|date)?$|^applicationdate$/,
    /^(date|created|createdat|createddate|creationtime|added|dateadded|datum|fecha|data)$/,
  ],
  note: [/^(notes?|comments?|remarks?|feedback|notiz(en)?|notas?|linkedin(url|profile)?)$/],
};

export type CandidateMapping = (CandidateField | null)[];

export function candidateMappingOf(headers: string[]): CandidateMapping {
  const keys = headers.map(compact);
  const mapping: CandidateMapping = keys.map(() => null);
  for (const [field, patterns] of Object.entries(HEADERS) as [CandidateField, RegExp[]][]) {
    const fitting = patterns.flatMap((pattern) =>
      keys.flatMap((key, index) => (!mapping[index] && pattern.test(key) ? index : [])),
    );
    for (const index of field === 'note' ? fitting : fitting.slice(0, 1)) mapping[index] = field;
  }
  return mapping;
}

/** Higher for a row that is more likely the header. */
export function candidateHeaderScore(cells: string[]): number {
  const known = candidateMappingOf(cells.slice(0, MAX_IMPORT_COLUMNS)).filter(Boolean).length;
  return (
    (known > 1 ? known * KNOWN_NAME_SCORE : 0) +
    Math.min(cells.filter((cell) => cell.trim()).length, KNOWN_NAME_SCORE - 1)
  );
}
