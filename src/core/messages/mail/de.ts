import type { MailMessages } from './en.js';

/** Machine-made. */
export const deMail: MailMessages = {
  sender: (company, site) => `${company} über ${site}`,
  sentFor: (site, company) => `Gesendet von ${site} für ${company}.`,
  labelled: (label, value) => `${label}: ${value}`,
  quoted: (text) => `„${text}“`,
  legalPages: {
    terms: 'Nutzungsbedingungen',
    privacy: 'Datenschutzerklärung',
    accessibility: 'Erklärung zur Barrierefreiheit',
  },

  unsubscribe: 'Abbestellen',
  unsubscribed: 'Sie haben diese E-Mails abbestellt',
  brokenLink: 'Dieser Link ist unvollständig',
  brokenLinkHint: 'Öffnen Sie ihn erneut aus der E-Mail oder kopieren Sie ihn ganz.',

  ignore: 'Wenn Sie das nicht angefordert haben, ignorieren Sie diese E-Mail.',
  linkRule: (minutes) => `Der Link gilt ${minutes} Minuten und nur einmal.`,
  codeRule: (host, minutes) =>
    `Geben Sie diesen Code auf ${host} ein. Er gilt ${minutes} Minuten und nur einmal.`,
  codeWarning: (host) => `Geben Sie ihn nur auf ${host} ein und verraten Sie ihn niemandem.`,
  code: { subject: (code) => `${code} ist Ihr Anmeldecode`, heading: 'Ihr Anmeldecode' },
  link: {
    subject: (code) => `Ihr Anmeldelink, oder nutzen Sie den Code ${code}`,
    heading: 'Ihr Anmeldelink',
    text: 'Nutzen Sie den Link unten, oder den Code, wenn Sie sich auf einem anderen Gerät anmelden.',
    action: 'Anmelden',
  },
  registration: {
    subject: (code) => `${code} ist Ihr Code zur Bestätigung Ihrer Adresse`,
    heading: 'Bestätigen Sie Ihre Adresse',
    text: 'Bestätigen Sie mit dem Code oder dem Link unten, dass diese Adresse Ihnen gehört.',
    action: 'Adresse bestätigen',
  },
  registeredBefore: {
    subject: (code) => `${code} ist Ihr Code zum Anmelden`,
    heading: 'Sie haben bereits ein Konto',
    text: 'Zu dieser Adresse gibt es schon ein Konto. Deshalb wurde nichts geändert, auch nicht das Passwort. Mit dem Code oder dem Link unten melden Sie sich an.',
    action: 'Anmelden',
  },
  noPassword: {
    heading: 'Ihr Konto hat kein Passwort',
    text: 'Diese Adresse wurde mit einem Passwort registriert, das Konto aber auf anderem Weg eröffnet. Da jeder jede Adresse registrieren kann, haben wir weder das Passwort noch die übrigen Angaben behalten.',
    hint: 'Mit einem Code per E-Mail können Sie sich immer anmelden. Wenn Sie auch ein Passwort möchten, wählen Sie jetzt eines.',
    action: 'Passwort wählen',
  },
  reset: {
    subject: 'Setzen Sie Ihr Passwort zurück',
    heading: 'Neues Passwort wählen',
    text: 'Mit einem neuen Passwort werden Sie auf allen anderen Geräten abgemeldet.',
    footnote: 'Ihr Passwort bleibt dann unverändert.',
  },
  passwordChanged: {
    heading: 'Ihr Passwort wurde geändert',
    text: 'Alle anderen Geräte wurden abgemeldet. Wenn Sie das nicht waren, wählen Sie jetzt ein neues Passwort.',
    action: 'Passwort zurücksetzen',
  },

  seeApplications: 'Ihre Bewerbungen ansehen',
  receipt: {
    subject: (job) => `Ihre Bewerbung wurde gesendet: ${job}`,
    heading: 'Ihre Bewerbung wurde gesendet',
    text: (company, job) => `${company} hat Ihre Bewerbung für „${job}“ erhalten.`,
    replyBy: (day) => `Sie sollten bis zum ${day} eine Antwort bekommen.`,
  },
  repeat: {
    subject: (job) => `Sie hatten sich bereits beworben: ${job}`,
    heading: 'Sie hatten sich bereits beworben',
    text: (company, job, day) =>
      `Sie haben sich am ${day} bei ${company} für „${job}“ beworben. Eine zweite Bewerbung haben wir deshalb nicht weitergeleitet.`,
  },
  decisions: {
    new: {
      heading: 'Ihre Bewerbung wird erneut geprüft',
      text: (company, job) => `${company} prüft Ihre Bewerbung für „${job}“ noch einmal.`,
    },
    shortlisted: {
      heading: 'Sie sind in der engeren Auswahl',
      text: (company, job) => `${company} hat Sie für „${job}“ in die engere Auswahl genommen.`,
    },
    rejected: {
      heading: 'Eine Antwort auf Ihre Bewerbung',
      text: (company, job) =>
        `${company} hat entschieden, Ihre Bewerbung für „${job}“ nicht weiterzuverfolgen.`,
    },
    accepted: {
      heading: 'Ihre Bewerbung wurde angenommen',
      text: (company, job) => `${company} hat Ihre Bewerbung für „${job}“ angenommen.`,
    },
  },
  stage: {
    heading: 'Ihre Bewerbung geht weiter',
    text: (company, job) => `${company} führt Ihre Bewerbung für „${job}“ fort.`,
    next: 'Ihr nächster Schritt',
  },
  theyWrite: 'Das Unternehmen schreibt:',
  closing: {
    subject: (job) => `Stelle geschlossen: ${job}`,
    heading: 'Diese Stelle ist geschlossen',
    text: (company, job) =>
      `Die Stelle „${job}“ bei ${company} ist geschlossen, ohne dass über Ihre Bewerbung entschieden wurde.`,
    outcome: 'Wir haben Ihre Bewerbung geschlossen, damit Sie nicht vergeblich warten.',
    action: 'Andere Stellen finden',
  },

  message: {
    subject: (company, job) => `Eine Nachricht von ${company} zu „${job}“`,
    replyHint: 'Sie können direkt auf diese E-Mail antworten.',
    noReplyHint:
      'Antworten auf diese E-Mail erreichen niemanden. Folgen Sie zum Antworten dem Link und melden Sie sich mit dieser Adresse an.',
  },
  tooLarge: {
    heading: 'Ihre Antwort war zu groß',
    text: (limit) =>
      `Ihre E-Mail war größer als ${limit} und wurde nicht weitergeleitet. Bitte senden Sie sie mit kleineren Dateien erneut.`,
  },
  interview: {
    asked: 'Wählen Sie einen Termin für Ihr Gespräch',
    booked: 'Ihr Gespräch ist gebucht',
    moved: 'Ihr Gespräch wurde verschoben',
    cancelled: 'Ihr Gespräch wurde abgesagt',
    reminder: 'Ihr Gespräch steht bevor',
    invitation: (company, job) => `${company} möchte mit Ihnen über „${job}“ sprechen.`,
    summary: (company, job) => `Gespräch mit ${company}: ${job}`,
    when: 'Wann',
    length: 'Dauer',
    who: 'Mit',
    link: 'Link',
    minutes: (count) => `${count} Minuten`,
    pick: 'Termin wählen',
    change: 'Verschieben oder absagen',
  },
  offer: {
    sent: {
      heading: 'Sie haben ein Angebot',
      text: (company, job) => `${company} macht Ihnen ein Angebot für „${job}“.`,
    },
    revised: {
      heading: 'Sie haben ein neues Angebot',
      text: (company, job) => `${company} macht Ihnen ein neues Angebot für „${job}“. Es ersetzt das vorige.`,
    },
    withdrawn: {
      heading: 'Ihr Angebot wurde zurückgezogen',
      text: (company, job) => `${company} hat das Angebot für „${job}“ zurückgezogen.`,
    },
    accepted: {
      heading: 'Sie haben das Angebot angenommen',
      text: (company, job) => `${company} weiß, dass Sie das Angebot für „${job}“ angenommen haben.`,
    },
    answerBy: (day) => `Bitte antworten Sie bis zum ${day}.`,
    action: 'Angebot lesen',
    keepLink: 'Wer diesen Link hat, kann das Angebot beantworten. Geben Sie ihn nicht weiter.',
  },

  invite: {
    heading: (company) => `${company} lädt Sie zur Bewerbung ein`,
    sender: (name, company) => `${name} von ${company}`,
    text: (sender, job) => `${sender} würde sich über Ihre Bewerbung für „${job}“ freuen.`,
    action: 'Einladung ansehen',
    footnote:
      'In Ihren Einstellungen können Sie E-Mails zu Einladungen abschalten oder sich vor diesem Unternehmen verbergen.',
  },
  unread: {
    heading: (count) => (count === 1 ? '1 ungelesene Nachricht' : `${count} ungelesene Nachrichten`),
    from: (heading, name) => `${heading} von ${name}`,
    inChats: (heading, chats) => `${heading} in ${chats} Chats`,
    action: 'Lesen und antworten',
    footnote:
      'Antworten auf diese E-Mail erreichen niemanden. Zu einem Chat schreiben wir erst wieder, wenn Sie ihn gelesen haben. In Ihren Einstellungen können Sie E-Mails zu Nachrichten abschalten.',
  },
  subscription: {
    confirmSubject: (board) => `Bestätigen Sie Ihr Abo für neue Stellen von ${board}`,
    confirmHeading: 'Bestätigen Sie Ihr Abo',
    promise: (board) =>
      `Wir senden Ihnen neue Stellen von ${board}, höchstens einmal am Tag. Jede E-Mail enthält einen Link zum Abbestellen.`,
    confirm: 'Abo bestätigen',
    erasedAfter: (days) => `Ohne Ihre Bestätigung löschen wir diese Anfrage nach ${days} Tagen.`,
    confirmed: 'Ihr Abo ist bestätigt',
    expired: 'Dieser Link gilt nicht mehr',
    expiredHint: 'Um neue Stellen per E-Mail zu erhalten, abonnieren Sie sie erneut auf der Stellenseite.',
    onlyMatching: (terms) => `Nur Stellen, die hierzu passen: ${terms}.`,
    onlyFrom: (place) => `Nur Stellen, die Sie von Ihrem Standort aus annehmen können (${place}).`,
    heading: (count, shown, board) =>
      `${count === 1 ? '1 neue Stelle' : `${shown} neue Stellen`} bei ${board}`,
    why: (host) => `Sie haben diese E-Mails auf ${host} abonniert.`,
    stopHint: (board) => `Von ${board} kommen dann keine neuen Stellen mehr, und wir löschen Ihr Abo.`,
    erased: 'Wir haben Ihr Abo und die dafür gespeicherte Adresse gelöscht.',
  },
  alert: {
    heading: (count, shown, search) =>
      `${count === 1 ? '1 neue Stelle' : `${shown} neue Stellen`} für „${search}“`,
    firstFew: (count) => `Hier sind die ersten ${count}.`,
    action: 'Diese Suche öffnen',
    daily: 'Sie haben diese Suche mit täglicher Benachrichtigung gespeichert.',
    weekly: 'Sie haben diese Suche mit wöchentlicher Benachrichtigung gespeichert.',
    onlyNews: 'Wir schreiben nur, wenn es etwas Neues gibt.',
    stopQuestion: 'Diese Benachrichtigungen abbestellen?',
    stopHint: (search) => `„${search}“ bleibt gespeichert und sendet keine E-Mails mehr.`,
    stopped: (search) => `Zu „${search}“ kommen keine E-Mails mehr.`,
    gone: 'Zu dieser Suche kommen keine E-Mails mehr.',
    manage: 'Gespeicherte Suchen verwalten',
  },
};
