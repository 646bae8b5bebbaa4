import type { ModulePart } from '../../module-part.js';
import { republishCompanyTask } from './holds.js';
import { reindexCompany, reindexCompanyTask, reindexJobsTask } from './search/index-jobs.js';

export const jobsPart: ModulePart = {
  tasks: [republishCompanyTask, reindexCompanyTask, reindexJobsTask],
  notExported: { jobs: 'A job belongs to its company.', jobTeams: "A job's team belongs to its company." },
  onCompanyNamed: reindexCompany,
};
