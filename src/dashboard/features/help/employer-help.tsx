import type { ReactElement } from 'react';
import { DEFAULT_REPLY_WITHIN_DAYS, UNDO_SECONDS } from '../../../core/contract/limits.js';
import { EMPLOYER_PATHS } from '../../../core/domain/paths.js';
import { accountAnswers } from './account-answers.js';
import { HelpPage, type Topics } from './help-page.js';

const TOPICS: Topics = {
  'Posting jobs': [
    {
      question: 'Why should I state countries and team hours?',
      answer:
        'With them, each job seeker sees whether they can take the job before applying, and you see the same on each applicant. It never rejects anyone. A job that states no countries is left out when someone filters by “Jobs I can take”.',
      link: ['Post a job', EMPLOYER_PATHS.newJob],
    },
    {
      question: 'When exactly does a job close?',
      answer:
        'At the end of its closing day, in the time zone that you chose for that day. Everyone sees the same day. A closed or deactivated job leaves search, feeds and your own site at once; its page says that it is closed, and you keep its applicants.',
    },
    {
      question: 'Will my job appear in Google’s job search?',
      answer:
        'Each open job has a public page with the markup that Google reads, though Google decides what it lists. It needs a country: for a remote job, say where you hire from; for another, end the location with one, as in “Lisbon, Portugal”. A link to the page stays good when you change the title.',
    },
    {
      question: 'Can I bring in jobs from another system?',
      answer:
        'Yes: from a hiring system such as Greenhouse, Lever or Workday, a job feed, or a spreadsheet. Importing again leaves alone what you edited or deactivated here.',
      link: ['Import jobs', EMPLOYER_PATHS.imports],
    },
    {
      question: 'How do I show my jobs on my own website?',
      answer:
        'Create a site, list the addresses on which it runs, and paste the two lines of HTML that you are given. People then search and apply without leaving your page.',
      link: ['Open Sites', EMPLOYER_PATHS.sites],
    },
  ],
  Applicants: [
    {
      question: 'I rejected someone by mistake. Can I undo it?',
      answer: `An applicant learns of a decision only after ${UNDO_SECONDS} seconds, and until then Undo takes it back unseen. Later you can still move them to any group, and they are told of that move too.`,
    },
    {
      question: 'What does an applicant see?',
      answer:
        'Their own application, the day by which you promised to reply, each decision, and any message that you sent with it. Notes and ratings are shared with your colleagues, and never shown to the applicant.',
    },
    {
      question: 'How do I get through hundreds of applicants?',
      answer:
        'Search their résumés, and filter by their answers or by eligibility. J and K go to the next and the previous applicant, S shortlists, A accepts, R rejects and U undoes. Select several to decide on them together with one message, or export the list as CSV.',
      link: ['Open your job posts', EMPLOYER_PATHS.jobPosts],
    },
    {
      question: 'What is the reply rate on my jobs?',
      answer: `A job can promise a reply within a number of days. Where it promises none, applicants see no day, and an answer is in time within ${DEFAULT_REPLY_WITHIN_DAYS} days. Once ten of your applications have come due, your jobs show the share that you answered in time. Shortlisting, accepting and rejecting all count as an answer, and we remind you before the day.`,
    },
    {
      question: 'What happens to undecided applicants when a job closes?',
      answer:
        'When you deactivate a job, we offer to answer them all at once. Those still undecided after the job has been closed for its reply time are told so, and their applications show as closed.',
    },
  ],
  'Candidates and your team': [
    {
      question: 'Why can’t I find someone, or see their email address and résumé?',
      answer:
        'Search holds only people who opened their profile to employers and have not hidden it from your company. Contact details and the résumé reach you when they apply. Until then, invite them to a job or send a message.',
      link: ['Find candidates', EMPLOYER_PATHS.findCandidates],
    },
    {
      question: 'How do I add or remove a colleague?',
      answer:
        'An admin does that under Company in Settings. A limited member sees only the jobs whose team they are on, as a manager or an interviewer. Jobs, notes and chats stay with the company when someone leaves.',
      link: ['Open Company', EMPLOYER_PATHS.companySettings],
    },
    {
      question: 'How do I set up stages, interviews and offers?',
      answer:
        'Open a job’s Board, then Stages and team. On an applicant, Interview lets them pick a time within everyone’s hours, Scorecards asks colleagues to assess them, and Make an offer mails them the terms to accept.',
      link: ['Open your job posts', EMPLOYER_PATHS.jobPosts],
    },
    {
      question: 'A colleague and I edited the same job',
      answer:
        'Nothing is overwritten silently. Whoever saves second is told that the job has changed, and can combine the two versions.',
    },
  ],
  'Your plan': [
    {
      question: 'What happens if we cancel, or move to a smaller plan?',
      answer:
        'A cancelled plan lasts to the end of the period that you paid for. Nothing is deleted and no job is closed: you only cannot add more than the smaller plan allows. The company’s owner manages the plan.',
      link: ['Open Plan and billing', EMPLOYER_PATHS.upgrade],
    },
    {
      question: 'How do I put a video on my jobs?',
      answer: 'With Pro or Business, upload one or give a link. It shows on the page of each of your jobs.',
      link: ['Open Company video', EMPLOYER_PATHS.video],
    },
  ],
  'Your account': accountAnswers(EMPLOYER_PATHS.settings),
};

export function EmployerHelp(): ReactElement {
  return <HelpPage topics={TOPICS} />;
}
