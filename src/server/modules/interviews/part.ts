import type { ModulePart } from '../../module-part.js';
import { applicationIdsOf } from '../applications/index.js';
import { viewerOf } from '../companies/index.js';
import { linkedCalendarOf, readCalendarsTask, unlinkCalendar } from './calendars.js';
import { cancelInterviewsOf, leaveUnseenInterviews } from './cancelling.js';
import { leadToScorecardsTask, remindOfInterviewTask } from './reminders.js';
import { interviewsOf } from './views.js';

export const interviewsPart: ModulePart = {
  tasks: [remindOfInterviewTask, leadToScorecardsTask, readCalendarsTask],
  exports: {
    interviews: {
      tables: ['interviews'],
      read: async (context, userId) => interviewsOf(context, await applicationIdsOf(context, userId)),
    },
    calendar: { tables: ['calendars'], read: linkedCalendarOf },
  },
  notExported: { interviewers: "Whom someone interviews is their company's record." },
  candidateExports: { interviews: (context, { applicationIds }) => interviewsOf(context, applicationIds) },
  onApplicationEnding: cancelInterviewsOf,
  async onRightLost(tx, _companyId, userId) {
    const viewer = await viewerOf(tx, userId);
    await leaveUnseenInterviews(tx, userId, viewer);
    if (!viewer.companyId) await unlinkCalendar(tx, userId);
  },
  onAccountErasing: (tx, { id }) =>
    leaveUnseenInterviews(tx, id, { userId: id, companyId: null, isAdmin: false }),
};
