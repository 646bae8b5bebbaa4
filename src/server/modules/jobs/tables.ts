import type { Generated, Selectable } from 'kysely';
import type { TeamRole } from '../../../core/contract/hiring-vocabulary.js';
import type {
  FurtherFile,
  FutureRoles,
  HiresFrom,
  Hours,
  Question,
  Salary,
} from '../../../core/contract/schemas/job-fields.js';
import type { ProcessRecord, Stage } from '../../../core/contract/schemas/stages.js';
import type { EmploymentType, JobStatus, Workplace } from '../../../core/contract/vocabulary.js';
import type { Json } from '../../platform/database/json-column.js';

export interface JobTables {
  jobs: {
    id: string;
    companyId: string;
    userId: string | null;
    status: JobStatus;
    version: number;
    title: string;
    /** Set where an import shows another name than the company's own. */
    companyName: string | null;
    department: string | null;
    employmentType: EmploymentType | null;
    workplace: Workplace | null;
    location: string | null;
    hiresFrom: Json<HiresFrom | null>;
    hours: Json<Hours | null>;
    salary: Json<Salary | null>;
    skills: Json<string[]>;
    questions: Json<Question[]>;
    furtherFile: Generated<Json<FurtherFile | null>>;
    futureRoles: Generated<Json<FutureRoles | null>>;
    isGeneral: Generated<number>;
    isDraft: Generated<number>;
    isUnlisted: Generated<number>;
    stages: Generated<Json<Stage[]>>;
    processRecord: Generated<Json<ProcessRecord | null>>;
    /** It rises with each change to the stages or the team. */
    setupVersion: Generated<number>;
    closesOn: string | null;
    timeZone: string | null;
    /** The first instant after `closesOn` in `timeZone`. */
    closesAt: string | null;
    /** When an edit last changed `closesAt`. A day set in the past closes the job only from then. */
    closingMovedAt: string | null;
    replyWithinDays: number | null;
    applyUrl: string | null;
    externalId: string | null;
    postedAt: string;
    createdAt: string;
    updatedAt: string;
    deactivatedAt: string | null;
    /** Apart from `status`, so that nothing the company writes can lift it. */
    suspendedAt: string | null;
    suspensionReason: string | null;
    awaitsApproval: Generated<number>;
    featuredUntil: string | null;
    /** Sanitised HTML. It stands after the first release's other columns, so that SQLite reads those without it. */
    description: string;
  };
  /** An admin needs no row, and has one only to be named as the one who acts next. */
  jobTeams: { jobId: string; userId: string; role: TeamRole };
  stageTemplates: { companyId: string; stages: Json<Stage[]> };
}

export type JobRow = Selectable<JobTables['jobs']>;
