import type { ModulePart } from '../../module-part.js';
import { adoptApplications } from './adding/adopting.js';
import { mailDigestsTask } from './applying/notices.js';
import { applicationsMadeBy } from './applying/personal-data.js';
import { stopSharingProfiles, wasSentTo } from './applying/sharing.js';
import { answering, moving } from './deciding/decisions.js';
import { emptyingStages } from './deciding/set-stages.js';
import { tellDecisionTask } from './deciding/tell-decision.js';
import { undoing } from './deciding/undo.js';
import { closeJobsOfCompany, closeJobsOfCompanyTask } from './promise/close-company-jobs.js';
import { closeUnansweredTask } from './promise/closing.js';
import { eraseOldApplicationsTask } from './promise/erase-old.js';
import { measureProcessesTask } from './promise/process-records.js';
import { remindEmployersTask } from './promise/reminders.js';
import { measureReplyRatesTask } from './promise/reply-rates.js';
import { readResumeTask } from './reviewing/resume-texts.js';
import { eraseNoteTask } from './reviewing/reviews.js';

export const applicationsPart: ModulePart = {
  tasks: [
    tellDecisionTask,
    answering.task,
    moving.task,
    emptyingStages.task,
    undoing.task,
    mailDigestsTask,
    eraseNoteTask,
    readResumeTask,
    remindEmployersTask,
    closeUnansweredTask,
    measureProcessesTask,
    measureReplyRatesTask,
    eraseOldApplicationsTask,
    closeJobsOfCompanyTask,
  ],
  fileColumns: [
    ['applications', 'resumeFileId'],
    ['applications', 'furtherFileId'],
  ],
  exports: { applications: { tables: ['applications', 'applicationEvents'], read: applicationsMadeBy } },
  notExported: {
    applicationNotes: 'A note belongs to the company.',
    applicationActivities: 'It repeats what the messages, interviews and offers hold.',
    applicationRatings: 'A rating belongs to the company.',
  },
  letsRead: wasSentTo,
  onContactAdopted: adoptApplications,
  onCompanyClosing: closeJobsOfCompany,
  // Deleting a site deletes its consents, after which a seeker could no longer stop the sharing.
  onSiteDeleting: stopSharingProfiles,
};
