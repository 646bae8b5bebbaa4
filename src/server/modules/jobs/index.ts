export {
  audienceOf,
  type Employer,
  isManagedBy,
  isSeenBy,
  managesJobIn,
  mayManage,
  roleOn,
  rolesOf,
  sharesOfMail,
  wanting,
} from './access.js';
export { readBoardJob, searchBoard } from './board.js';
export { wasClosedBy } from './closed-by.js';
export { findGeneralJob, findListedGeneralJob } from './general-job.js';
export { holdOnNewJobs, releaseJobs, setJobSuspension, settleCompanyHold } from './holds.js';
export { jobAddress, jobAddresses, jobAddressesAmong } from './job-addresses.js';
export { columnsOf } from './job-columns.js';
export { readJobTeam, requireColleagues, seatInterviewers, setJobTeam } from './job-team.js';
export {
  countActiveJobs,
  holdOf,
  processOf,
  readJob,
  readOwnSummary,
  readShownJob,
  readSummaries,
  readSummary,
  selectSummaries,
  summaryOf,
} from './read-jobs.js';
export { cleanRichText, plainTextOf, proseOf, richTextNodes } from './rich-text.js';
export { ANYWHERE, indexJobs } from './search/index-jobs.js';
export { isListed, type Listing } from './search/listing.js';
export { searchJobs } from './search/search-jobs.js';
export { readStageTemplate, saveStageTemplate } from './stage-template.js';
export {
  beginSetupChange,
  holdStages,
  readStagedJob,
  readStagedJobs,
  saveProcessRecord,
  saveStages,
  type StagedJob,
  withStageIds,
} from './stages.js';
export {
  type ImportedColumns,
  type ImportedWrites,
  type Importer,
  lockStoredJobs,
  type StoredJob,
  writeImported,
} from './write-imported.js';
export { createJob, retireJob, setFeaturedUntil, setJobStatus, updateJob } from './write-jobs.js';
