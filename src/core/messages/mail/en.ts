/** The words of mail to candidates, and of the pages that it links to. Only the server loads them. */
export const enMail = {
  sender: (company: string, site: string): string => `${company} via ${site}`,
  sentFor: (site: string, company: string): string => `Sent by ${site} for ${company}.`,
  labelled: (label: string, value: string): string => `${label}: ${value}`,
  quoted: (text: string): string => `“${text}”`,
  legalPages: {
    terms: 'Terms of service',
    privacy: 'Privacy policy',
    accessibility: 'Accessibility statement',
  },

  unsubscribe: 'Unsubscribe',
  unsubscribed: 'You are unsubscribed',
  brokenLink: 'This link is not complete',
  brokenLinkHint: 'Open it again from the mail, or copy all of it.',

  ignore: "If you didn't ask for this, ignore this email.",
  linkRule: (minutes: number): string => `The link works once, for ${minutes} minutes.`,
  codeRule: (host: string, minutes: number): string =>
    `Type this code on ${host}. It works once, for ${minutes} minutes.`,
  codeWarning: (host: string): string => `Never type it on any site but ${host}, and tell it to nobody.`,
  code: { subject: (code: string): string => `${code} is your sign-in code`, heading: 'Your sign-in code' },
  link: {
    subject: (code: string): string => `Your sign-in link, or use code ${code}`,
    heading: 'Your sign-in link',
    text: 'Use the link below, or the code if you are signing in on another device.',
    action: 'Sign in',
  },
  registration: {
    subject: (code: string): string => `${code} is your code to confirm your address`,
    heading: 'Confirm your address',
    text: 'Confirm that this address is yours, with the code or the link below.',
    action: 'Confirm my address',
  },
  registeredBefore: {
    subject: (code: string): string => `${code} is your code to sign in`,
    heading: 'You already have an account',
    text: 'This address has an account already, so nothing was changed, not even its password. The code or the link below signs you in.',
    action: 'Sign in',
  },
  noPassword: {
    heading: 'Your account has no password',
    text: 'This address was registered with a password, but its account was opened another way. Anyone can register any address, so we kept neither that password nor the details that came with it.',
    hint: 'A code by email always signs you in. If you want a password too, choose one now.',
    action: 'Choose a password',
  },
  reset: {
    subject: 'Reset your password',
    heading: 'Choose a new password',
    text: 'Choosing a new password signs you out on every other device.',
    footnote: 'Your password stays as it is.',
  },
  passwordChanged: {
    heading: 'Your password was changed',
    text: "Every other device has been signed out. If that wasn't you, choose a new password now.",
    action: 'Reset my password',
  },

  seeApplications: 'See your applications',
  receipt: {
    subject: (job: string): string => `Your application for ${job} was sent`,
    heading: 'Your application was sent',
    text: (company: string, job: string): string => `${company} has your application for ${job}.`,
    replyBy: (day: string): string => `You should hear back by ${day}.`,
  },
  repeat: {
    subject: (job: string): string => `You had already applied for ${job}`,
    heading: 'You had already applied',
    text: (company: string, job: string, day: string): string =>
      `You applied for ${job} at ${company} on ${day}, so we did not pass on a second application.`,
  },
  decisions: {
    new: {
      heading: 'Your application is under review again',
      text: (company: string, job: string): string =>
        `${company} is looking again at your application for ${job}.`,
    },
    shortlisted: {
      heading: 'You are on the shortlist',
      text: (company: string, job: string): string => `${company} has put you on the shortlist for ${job}.`,
    },
    rejected: {
      heading: 'An answer to your application',
      text: (company: string, job: string): string =>
        `${company} has decided not to go ahead with your application for ${job}.`,
    },
    accepted: {
      heading: 'Your application was accepted',
      text: (company: string, job: string): string => `${company} has accepted your application for ${job}.`,
    },
  },
  stage: {
    heading: 'Your application moves on',
    text: (company: string, job: string): string =>
      `${company} is taking your application for ${job} further.`,
    next: 'Your next step',
  },
  theyWrite: 'They write:',
  closing: {
    subject: (job: string): string => `${job} has closed`,
    heading: 'This job has closed',
    text: (company: string, job: string): string =>
      `${job} at ${company} has closed, and no decision was made on your application.`,
    outcome: 'We have closed your application, so that you are not left waiting for one.',
    action: 'Find other jobs',
  },

  message: {
    subject: (company: string, job: string): string => `A message from ${company} about ${job}`,
    replyHint: 'You can answer by replying to this mail.',
    noReplyHint:
      'Replies to this mail reach nobody. To answer, follow the link and sign in with this address.',
  },
  tooLarge: {
    heading: 'Your reply was too large',
    text: (limit: string): string =>
      `Your mail was larger than ${limit}, so it was not passed on. Please send it again with smaller files.`,
  },
  interview: {
    asked: 'Choose a time for your interview',
    booked: 'Your interview is booked',
    moved: 'Your interview has moved',
    cancelled: 'Your interview is cancelled',
    reminder: 'Your interview is coming up',
    invitation: (company: string, job: string): string =>
      `${company} would like to talk with you about ${job}.`,
    summary: (company: string, job: string): string => `Interview with ${company}: ${job}`,
    when: 'When',
    length: 'Length',
    who: 'With',
    link: 'Link',
    minutes: (count: number): string => `${count} minutes`,
    pick: 'Choose a time',
    change: 'Move or cancel',
  },
  offer: {
    sent: {
      heading: 'You have an offer',
      text: (company: string, job: string): string => `${company} has made you an offer for ${job}.`,
    },
    revised: {
      heading: 'You have a new offer',
      text: (company: string, job: string): string =>
        `${company} has made you a new offer for ${job}. It replaces the one before.`,
    },
    withdrawn: {
      heading: 'Your offer was withdrawn',
      text: (company: string, job: string): string => `${company} has withdrawn its offer for ${job}.`,
    },
    accepted: {
      heading: 'You accepted the offer',
      text: (company: string, job: string): string =>
        `${company} knows that you have accepted its offer for ${job}.`,
    },
    answerBy: (day: string): string => `Please answer by ${day}.`,
    action: 'Read the offer',
    keepLink: 'Whoever has this link can answer the offer, so do not pass it on.',
  },

  invite: {
    heading: (company: string): string => `${company} invites you to apply`,
    sender: (name: string, company: string): string => `${name} at ${company}`,
    text: (sender: string, job: string): string => `${sender} would like you to apply for ${job}.`,
    action: 'See the invite',
    footnote: 'You can turn off mail about invites, or hide from this company, in your settings.',
  },
  unread: {
    heading: (count: number): string => (count === 1 ? '1 unread message' : `${count} unread messages`),
    from: (heading: string, name: string): string => `${heading} from ${name}`,
    inChats: (heading: string, chats: number): string => `${heading} in ${chats} chats`,
    action: 'Read and reply',
    footnote:
      'Replies to this mail reach nobody. We will not write again about a chat until you have read it. You can turn off mail about messages in your settings.',
  },
  subscription: {
    confirmSubject: (board: string): string => `Confirm that you want new jobs from ${board}`,
    confirmHeading: 'Confirm your subscription',
    promise: (board: string): string =>
      `We email you new jobs from ${board}, at most once a day. Every mail has a link to unsubscribe.`,
    confirm: 'Confirm subscription',
    erasedAfter: (days: number): string => `Unless you confirm, we erase this request after ${days} days.`,
    confirmed: 'You are subscribed',
    expired: 'This link no longer works',
    expiredHint: 'To get new jobs by email, subscribe again on the job board.',
    onlyMatching: (terms: string): string => `Only jobs that match: ${terms}.`,
    onlyFrom: (place: string): string => `Only jobs that you can take from your location (${place}).`,
    heading: (count: number, shown: string, board: string): string =>
      `${count === 1 ? '1 new job' : `${shown} new jobs`} at ${board}`,
    why: (host: string): string => `You subscribed on ${host}.`,
    stopHint: (board: string): string =>
      `No more new jobs will come from ${board}, and we erase your subscription.`,
    erased: 'We have erased your subscription, and the address that was stored with it.',
  },
  alert: {
    heading: (count: number, shown: string, search: string): string =>
      `${count === 1 ? '1 new job' : `${shown} new jobs`} for “${search}”`,
    firstFew: (count: number): string => `These are the first ${count}.`,
    action: 'Open this search',
    daily: 'You saved this search with daily alerts.',
    weekly: 'You saved this search with weekly alerts.',
    onlyNews: 'We write only when there is something new.',
    stopQuestion: 'Stop these job alerts?',
    stopHint: (search: string): string => `“${search}” stays saved, and sends no more mail.`,
    stopped: (search: string): string => `No more mail will come for “${search}”.`,
    gone: 'No more mail will come for this search.',
    manage: 'Manage your saved searches',
  },
};

export type MailMessages = typeof enMail;
