import type { MailMessages } from './en.js';

const quoted = (text: string): string => `«\u00a0${text}\u00a0»`;
const labelled = (label: string, value: string): string => `${label}\u00a0: ${value}`;

/** Machine-made. */
export const frMail: MailMessages = {
  sender: (company, site) => `${company} via ${site}`,
  sentFor: (site, company) => `Envoyé par ${site} pour ${company}.`,
  labelled,
  quoted,
  legalPages: {
    terms: 'Conditions d’utilisation',
    privacy: 'Politique de confidentialité',
    accessibility: 'Déclaration d’accessibilité',
  },

  unsubscribe: 'Se désabonner',
  unsubscribed: 'Votre désabonnement est confirmé',
  brokenLink: 'Ce lien est incomplet',
  brokenLinkHint: 'Rouvrez-le depuis l’e-mail, ou copiez-le en entier.',

  ignore: 'Si vous n’avez rien demandé, ignorez cet e-mail.',
  linkRule: (minutes) => `Le lien est valable une seule fois, pendant ${minutes} minutes.`,
  codeRule: (host, minutes) =>
    `Saisissez ce code sur ${host}. Il est valable une seule fois, pendant ${minutes} minutes.`,
  codeWarning: (host) => `Ne le saisissez que sur ${host} et ne le communiquez à personne.`,
  code: { subject: (code) => `${code} est votre code de connexion`, heading: 'Votre code de connexion' },
  link: {
    subject: (code) => `Votre lien de connexion, ou utilisez le code ${code}`,
    heading: 'Votre lien de connexion',
    text: 'Utilisez le lien ci-dessous, ou le code si vous vous connectez sur un autre appareil.',
    action: 'Se connecter',
  },
  registration: {
    subject: (code) => `${code} est votre code pour confirmer votre adresse`,
    heading: 'Confirmez votre adresse',
    text: 'Confirmez que cette adresse est la vôtre, avec le code ou le lien ci-dessous.',
    action: 'Confirmer mon adresse',
  },
  registeredBefore: {
    subject: (code) => `${code} est votre code pour vous connecter`,
    heading: 'Vous avez déjà un compte',
    text: 'Cette adresse a déjà un compte. Rien n’a donc été modifié, pas même le mot de passe. Connectez-vous avec le code ou le lien ci-dessous.',
    action: 'Se connecter',
  },
  noPassword: {
    heading: 'Votre compte n’a pas de mot de passe',
    text: 'Cette adresse a été inscrite avec un mot de passe, mais le compte a été ouvert autrement. Comme n’importe qui peut inscrire n’importe quelle adresse, nous n’avons gardé ni ce mot de passe ni les informations associées.',
    hint: 'Un code par e-mail permet toujours de vous connecter. Si vous voulez aussi un mot de passe, choisissez-le maintenant.',
    action: 'Choisir un mot de passe',
  },
  reset: {
    subject: 'Réinitialisez votre mot de passe',
    heading: 'Choisir un nouveau mot de passe',
    text: 'Choisir un nouveau mot de passe vous déconnecte de tous les autres appareils.',
    footnote: 'Votre mot de passe restera inchangé.',
  },
  passwordChanged: {
    heading: 'Votre mot de passe a été modifié',
    text: 'Tous les autres appareils ont été déconnectés. Si ce n’était pas vous, choisissez maintenant un nouveau mot de passe.',
    action: 'Réinitialiser mon mot de passe',
  },

  seeApplications: 'Voir vos candidatures',
  receipt: {
    subject: (job) => labelled('Votre candidature a été envoyée', job),
    heading: 'Votre candidature a été envoyée',
    text: (company, job) => `${company} a reçu votre candidature au poste ${quoted(job)}.`,
    replyBy: (day) => `Vous devriez recevoir une réponse d’ici le ${day}.`,
  },
  repeat: {
    subject: (job) => labelled('Vous aviez déjà postulé', job),
    heading: 'Vous aviez déjà postulé',
    text: (company, job, day) =>
      `Vous avez postulé au poste ${quoted(job)} chez ${company} le ${day}. Nous n’avons donc pas transmis de seconde candidature.`,
  },
  decisions: {
    new: {
      heading: 'Votre candidature est de nouveau à l’étude',
      text: (company, job) => `${company} réexamine votre candidature au poste ${quoted(job)}.`,
    },
    shortlisted: {
      heading: 'Votre candidature est présélectionnée',
      text: (company, job) => `${company} a présélectionné votre candidature au poste ${quoted(job)}.`,
    },
    rejected: {
      heading: 'Une réponse à votre candidature',
      text: (company, job) =>
        `${company} a décidé de ne pas donner suite à votre candidature au poste ${quoted(job)}.`,
    },
    accepted: {
      heading: 'Votre candidature a été acceptée',
      text: (company, job) => `${company} a accepté votre candidature au poste ${quoted(job)}.`,
    },
  },
  stage: {
    heading: 'Votre candidature avance',
    text: (company, job) => `${company} poursuit l’examen de votre candidature au poste ${quoted(job)}.`,
    next: 'Votre prochaine étape',
  },
  theyWrite: 'L’entreprise vous écrit\u00a0:',
  closing: {
    subject: (job) => labelled('Offre clôturée', job),
    heading: 'Cette offre est clôturée',
    text: (company, job) =>
      `L’offre ${quoted(job)} chez ${company} est clôturée, sans décision sur votre candidature.`,
    outcome: 'Nous avons clos votre candidature pour ne pas vous laisser dans l’attente.',
    action: 'Trouver d’autres offres',
  },

  message: {
    subject: (company, job) => `Un message de ${company} au sujet du poste ${quoted(job)}`,
    replyHint: 'Vous pouvez répondre directement à cet e-mail.',
    noReplyHint:
      'Les réponses à cet e-mail ne parviennent à personne. Pour répondre, suivez le lien et connectez-vous avec cette adresse.',
  },
  tooLarge: {
    heading: 'Votre réponse était trop volumineuse',
    text: (limit) =>
      `Votre e-mail dépassait ${limit} et n’a pas été transmis. Renvoyez-le avec des fichiers plus petits.`,
  },
  interview: {
    asked: 'Choisissez un créneau pour votre entretien',
    booked: 'Votre entretien est réservé',
    moved: 'Votre entretien a été déplacé',
    cancelled: 'Votre entretien est annulé',
    reminder: 'Votre entretien approche',
    invitation: (company, job) =>
      `${company} souhaite s’entretenir avec vous au sujet du poste ${quoted(job)}.`,
    summary: (company, job) => `Entretien avec ${company} – ${job}`,
    when: 'Quand',
    length: 'Durée',
    who: 'Avec',
    link: 'Lien',
    minutes: (count) => `${count} minutes`,
    pick: 'Choisir un créneau',
    change: 'Déplacer ou annuler',
  },
  offer: {
    sent: {
      heading: 'Vous avez une offre',
      text: (company, job) => `${company} vous fait une offre pour le poste ${quoted(job)}.`,
    },
    revised: {
      heading: 'Vous avez une nouvelle offre',
      text: (company, job) =>
        `${company} vous fait une nouvelle offre pour le poste ${quoted(job)}. Elle remplace la précédente.`,
    },
    withdrawn: {
      heading: 'Votre offre a été retirée',
      text: (company, job) => `${company} a retiré son offre pour le poste ${quoted(job)}.`,
    },
    accepted: {
      heading: 'Vous avez accepté l’offre',
      text: (company, job) => `${company} sait que vous avez accepté son offre pour le poste ${quoted(job)}.`,
    },
    answerBy: (day) => `Merci de répondre d’ici le ${day}.`,
    action: 'Lire l’offre',
    keepLink: 'Toute personne qui a ce lien peut répondre à l’offre. Ne le transmettez pas.',
  },

  invite: {
    heading: (company) => `${company} vous invite à postuler`,
    sender: (name, company) => `${name} (${company})`,
    text: (sender, job) => `${sender} aimerait recevoir votre candidature au poste ${quoted(job)}.`,
    action: 'Voir l’invitation',
    footnote:
      'Dans vos paramètres, vous pouvez désactiver les e-mails d’invitation ou masquer votre profil à cette entreprise.',
  },
  unread: {
    heading: (count) => (count === 1 ? '1 message non lu' : `${count} messages non lus`),
    from: (heading, name) => `${heading} de ${name}`,
    inChats: (heading, chats) => `${heading} dans ${chats} conversations`,
    action: 'Lire et répondre',
    footnote:
      'Les réponses à cet e-mail ne sont lues par personne. Nous ne vous écrirons plus au sujet d’une conversation avant que vous l’ayez lue. Vous pouvez désactiver ces e-mails dans vos paramètres.',
  },
  subscription: {
    confirmSubject: (board) => `Confirmez votre abonnement aux nouvelles offres de ${board}`,
    confirmHeading: 'Confirmez votre abonnement',
    promise: (board) =>
      `Nous vous envoyons les nouvelles offres de ${board}, une fois par jour au plus. Chaque e-mail contient un lien de désabonnement.`,
    confirm: 'Confirmer l’abonnement',
    erasedAfter: (days) => `Sans confirmation, nous effaçons cette demande après ${days} jours.`,
    confirmed: 'Votre abonnement est confirmé',
    expired: 'Ce lien ne fonctionne plus',
    expiredHint:
      'Pour recevoir les nouvelles offres par e-mail, abonnez-vous de nouveau sur la page des offres.',
    onlyMatching: (terms) => `Seulement les offres correspondant à\u00a0: ${terms}.`,
    onlyFrom: (place) => `Seulement les offres accessibles depuis votre lieu de résidence (${place}).`,
    heading: (count, shown, board) =>
      `${count === 1 ? '1 nouvelle offre' : `${shown} nouvelles offres`} chez ${board}`,
    why: (host) => `Votre abonnement a été pris sur ${host}.`,
    stopHint: (board) =>
      `Vous ne recevrez plus les nouvelles offres de ${board}, et nous effacerons votre abonnement.`,
    erased: 'Nous avons effacé votre abonnement et l’adresse enregistrée avec lui.',
  },
  alert: {
    heading: (count, shown, search) =>
      `${count === 1 ? '1 nouvelle offre' : `${shown} nouvelles offres`} pour ${quoted(search)}`,
    firstFew: (count) => `Voici les ${count} premières.`,
    action: 'Ouvrir cette recherche',
    daily: 'Vous avez enregistré cette recherche avec des alertes quotidiennes.',
    weekly: 'Vous avez enregistré cette recherche avec des alertes hebdomadaires.',
    onlyNews: 'Nous n’écrivons que s’il y a du nouveau.',
    stopQuestion: 'Arrêter ces alertes\u00a0?',
    stopHint: (search) => `${quoted(search)} reste enregistrée et n’envoie plus d’e-mails.`,
    stopped: (search) => `Vous ne recevrez plus d’e-mails pour ${quoted(search)}.`,
    gone: 'Vous ne recevrez plus d’e-mails pour cette recherche.',
    manage: 'Gérer vos recherches enregistrées',
  },
};
