export {
  type Addition,
  addPerson,
  considerPerson,
  insertPerson,
  referPerson,
  sourceOfAddition,
} from './adding/add-person.js';
export { makeAware } from './adding/first-contact.js';
export { languageOfSeeker } from './applying/language.js';
export { listOwnApplications, readdressApplications } from './applying/own-applications.js';
export { applicationIdsOf } from './applying/personal-data.js';
export { hasSharedProfile, maySeeApplication, stopSharingProfiles, wasSentTo } from './applying/sharing.js';
export { type Candidate, mayFollow, mayReadOffers, readApplication } from './candidate-access.js';
export { approach, hire } from './deciding/approach.js';
export { moveToStage } from './deciding/decisions.js';
export { move, type Place, quietly } from './deciding/moves.js';
export { setStages } from './deciding/set-stages.js';
export { tellLatestMove } from './deciding/tell-decision.js';
export { eraseApplications, hasApplications } from './erasing.js';
export { announceChange, announceErasure, lockApplication, recordActivity } from './history.js';
export { applicantFrame, longDay, tellManagers } from './letters.js';
export { IS_UNDECIDED } from './promise/closing.js';
export { repliesOf } from './promise/reply-rates.js';
export { answerPresentVisit, keepActive, stagePromisesOf } from './promise/stage-visits.js';
export { waitingJobs } from './promise/waiting.js';
export { countBySiteAndSource } from './reviewing/applicant-counts.js';
export { readSeenApplication } from './reviewing/applicants.js';
export { type Colleague, colleaguesAmong, nameOfColleague } from './reviewing/colleagues.js';
export { listCompanyApplications } from './reviewing/company-applications.js';
export { listCompanyJobs } from './reviewing/company-jobs.js';
export { companyViews, sourceOfApplication } from './reviewing/company-views.js';
export { withResumeTexts } from './reviewing/resume-texts.js';
export { lockOwnApplicant, setRejectionReason } from './reviewing/reviews.js';
export {
  searchApplicants,
  seenApplications,
  withJobNames,
  withWords,
} from './reviewing/search-applicants.js';
export { type ApplicationRow } from './tables.js';
export {
  applicationOfReplyToken,
  callerOfLink,
  LINK_DAYS,
  LINK_TOKEN_PREFIX,
  replyTokensIn,
  trackerUrl,
  withoutLinkTokens,
} from './tokens.js';
export { fileIdsOf, only } from './views.js';
