import type { JobSummary } from '../../../core/contract/schemas/jobs.js';
import type { LanguageCode } from '../../../core/domain/languages.js';
import { fullName } from '../../../core/domain/text.js';
import { mailLanguage } from '../../../core/messages/mail/mail-language.js';
import type { Context } from '../../context.js';
import { queueMail } from '../../platform/mail/send-mail.js';
import { applicantFrame, type ApplicationRow, tellManagers, trackerUrl } from '../applications/index.js';
import { invitationOf, memberEventWords } from './icalendar.js';
import type { InterviewRow } from './tables.js';
import type { Interviewer } from './views.js';

export type InterviewNews = 'asked' | 'booked' | 'moved' | 'cancelled' | 'reminder';

/** An interview with all that its letters need. */
export interface Meeting {
  interview: InterviewRow;
  application: ApplicationRow;
  job: JobSummary;
  interviewers: Interviewer[];
}

const HEADINGS: Record<InterviewNews, string> = {
  asked: 'Interview requested',
  booked: 'Interview booked',
  moved: 'Interview moved',
  cancelled: 'Interview cancelled',
  reminder: 'Your interview is coming up',
};

export function longMoment(instant: string, timeZone: string, language: LanguageCode = 'en'): string {
  const format = new Intl.DateTimeFormat(language === 'en' ? 'en-GB' : language, {
    dateStyle: 'full',
    timeStyle: 'short',
    timeZone,
  });
  return `${format.format(new Date(instant))} (${timeZone.replaceAll('_', ' ')})`;
}

export async function mailCandidate(
  tx: Context,
  { interview, application, job, interviewers }: Meeting,
  news: InterviewNews,
  message?: string | null,
): Promise<void> {
  const { language } = application;
  const { interview: words, labelled, theyWrite } = mailLanguage(language).words;
  const { startsAt, link, minutes } = interview;
  const names = new Intl.ListFormat(language).format(interviewers.map(({ name }) => name).filter(Boolean));
  const zone = interview.timeZone ?? interviewers[0]?.timeZone ?? 'UTC';
  const isOn = news !== 'cancelled';

  await queueMail(tx, {
    ...(await applicantFrame(tx, application, job)),
    subject: labelled(words[news], job.title),
    heading: words[news],
    paragraphs: [
      ...(news === 'asked' ? [words.invitation(job.company.name, job.title)] : []),
      [
        startsAt && labelled(words.when, longMoment(startsAt, zone, language)),
        isOn && labelled(words.length, words.minutes(minutes)),
        isOn && names && labelled(words.who, names),
        isOn && startsAt && link && labelled(words.link, link),
      ]
        .filter(Boolean)
        .join('\n'),
      ...(message ? [theyWrite, message] : []),
    ].filter(Boolean),
    action: isOn
      ? { label: startsAt ? words.change : words.pick, url: trackerUrl(tx, application) }
      : undefined,
    calendar:
      startsAt && news !== 'reminder'
        ? invitationOf(
            tx,
            interview,
            { summary: words.summary(job.company.name, job.title) },
            job.company.name,
            application.email,
          )
        : undefined,
  });
}

/** Without `isNamed` the mail leaves out the candidate, for a reader who may no longer know of them. */
export async function mailInterviewer(
  tx: Context,
  { interview, application, job }: Meeting,
  to: Interviewer,
  news: InterviewNews,
  isNamed = true,
): Promise<void> {
  const { startsAt, link, minutes, timeZone } = interview;
  if (!startsAt) return;
  const candidateName = fullName(application);
  const words = isNamed
    ? memberEventWords(tx, { ...interview, candidateName, jobTitle: job.title })
    : { summary: 'Interview' };
  const isOn = news !== 'cancelled';

  await queueMail(tx, {
    to: to.email,
    about: isNamed ? { applicationId: application.id } : undefined,
    subject: isNamed ? `${HEADINGS[news]}: ${candidateName}, ${job.title}` : HEADINGS[news],
    heading: HEADINGS[news],
    paragraphs: [
      [
        `When: ${longMoment(startsAt, to.timeZone)}, ${minutes} minutes`,
        isOn &&
          timeZone &&
          timeZone !== to.timeZone &&
          `For ${candidateName}: ${longMoment(startsAt, timeZone)}`,
        isOn && link && `Link: ${link}`,
      ]
        .filter(Boolean)
        .join('\n'),
    ],
    action: isOn && words.url ? { label: 'Read the application', url: words.url } : undefined,
    calendar:
      news === 'reminder' ? undefined : invitationOf(tx, interview, words, job.company.name, to.email),
  });
}

/** Tells the managers, but for the interviewers who have had their own mail, what the candidate did. */
export function mailManagers(
  tx: Context,
  { interview, application, job, interviewers }: Meeting,
  news: 'booked' | 'moved' | 'cancelled',
  reason?: string | null,
): Promise<void> {
  const done = `${fullName(application)} ${news} the interview for ${job.title}`;
  const when = interview.startsAt && `When: ${longMoment(interview.startsAt, job.timeZone ?? 'UTC')}`;
  const paragraphs = [`${done}.`, when, reason && `They write: ${reason}`].flatMap((text) => text || []);
  return tellManagers(
    tx,
    application,
    { subject: done, heading: HEADINGS[news], paragraphs },
    when && !reason ? interviewers.map(({ id }) => id) : [],
  );
}
