import type { MailMessages } from './en.js';

/** Machine-made. */
export const esMail: MailMessages = {
  sender: (company, site) => `${company} vía ${site}`,
  sentFor: (site, company) => `Enviado por ${site} en nombre de ${company}.`,
  labelled: (label, value) => `${label}: ${value}`,
  quoted: (text) => `«${text}»`,
  legalPages: {
    terms: 'Condiciones del servicio',
    privacy: 'Política de privacidad',
    accessibility: 'Declaración de accesibilidad',
  },

  unsubscribe: 'Darme de baja',
  unsubscribed: 'Te has dado de baja',
  brokenLink: 'Este enlace está incompleto',
  brokenLinkHint: 'Ábrelo de nuevo desde el correo o cópialo entero.',

  ignore: 'Si no lo has solicitado, ignora este correo.',
  linkRule: (minutes) => `El enlace sirve una sola vez, durante ${minutes} minutos.`,
  codeRule: (host, minutes) =>
    `Escribe este código en ${host}. Sirve una sola vez, durante ${minutes} minutos.`,
  codeWarning: (host) => `No lo escribas en ningún sitio que no sea ${host} ni se lo digas a nadie.`,
  code: { subject: (code) => `${code} es tu código de acceso`, heading: 'Tu código de acceso' },
  link: {
    subject: (code) => `Tu enlace de acceso, o usa el código ${code}`,
    heading: 'Tu enlace de acceso',
    text: 'Usa el enlace de abajo, o el código si inicias sesión en otro dispositivo.',
    action: 'Iniciar sesión',
  },
  registration: {
    subject: (code) => `${code} es tu código para confirmar tu dirección`,
    heading: 'Confirma tu dirección',
    text: 'Confirma que esta dirección es tuya con el código o el enlace de abajo.',
    action: 'Confirmar mi dirección',
  },
  registeredBefore: {
    subject: (code) => `${code} es tu código para iniciar sesión`,
    heading: 'Ya tienes una cuenta',
    text: 'Esta dirección ya tiene una cuenta, así que no se ha cambiado nada, ni siquiera la contraseña. Inicia sesión con el código o el enlace de abajo.',
    action: 'Iniciar sesión',
  },
  noPassword: {
    heading: 'Tu cuenta no tiene contraseña',
    text: 'Esta dirección se registró con una contraseña, pero la cuenta se abrió de otra forma. Cualquiera puede registrar cualquier dirección, así que no guardamos esa contraseña ni los datos que la acompañaban.',
    hint: 'Siempre puedes iniciar sesión con un código por correo. Si también quieres una contraseña, elígela ahora.',
    action: 'Elegir una contraseña',
  },
  reset: {
    subject: 'Restablece tu contraseña',
    heading: 'Elegir una contraseña nueva',
    text: 'Al elegir una contraseña nueva se cierra tu sesión en los demás dispositivos.',
    footnote: 'Tu contraseña seguirá igual.',
  },
  passwordChanged: {
    heading: 'Tu contraseña ha cambiado',
    text: 'Se ha cerrado la sesión en los demás dispositivos. Si no has sido tú, elige ahora una contraseña nueva.',
    action: 'Restablecer mi contraseña',
  },

  seeApplications: 'Ver tus candidaturas',
  receipt: {
    subject: (job) => `Se envió tu candidatura para ${job}`,
    heading: 'Se envió tu candidatura',
    text: (company, job) => `${company} ha recibido tu candidatura para «${job}».`,
    replyBy: (day) => `Deberías tener respuesta como tarde el ${day}.`,
  },
  repeat: {
    subject: (job) => `Ya te habías postulado para ${job}`,
    heading: 'Ya te habías postulado',
    text: (company, job, day) =>
      `Te postulaste para «${job}» en ${company} el ${day}, así que no enviamos una segunda candidatura.`,
  },
  decisions: {
    new: {
      heading: 'Tu candidatura vuelve a estar en revisión',
      text: (company, job) => `${company} está revisando de nuevo tu candidatura para «${job}».`,
    },
    shortlisted: {
      heading: 'Tu candidatura ha sido preseleccionada',
      text: (company, job) => `${company} ha preseleccionado tu candidatura para «${job}».`,
    },
    rejected: {
      heading: 'Una respuesta a tu candidatura',
      text: (company, job) => `${company} ha decidido no seguir adelante con tu candidatura para «${job}».`,
    },
    accepted: {
      heading: 'Tu candidatura ha sido aceptada',
      text: (company, job) => `${company} ha aceptado tu candidatura para «${job}».`,
    },
  },
  stage: {
    heading: 'Tu candidatura avanza',
    text: (company, job) => `${company} sigue adelante con tu candidatura para «${job}».`,
    next: 'Tu siguiente paso',
  },
  theyWrite: 'La empresa escribe:',
  closing: {
    subject: (job) => `Empleo cerrado: ${job}`,
    heading: 'Este empleo se ha cerrado',
    text: (company, job) =>
      `El empleo «${job}» en ${company} se ha cerrado sin una decisión sobre tu candidatura.`,
    outcome: 'Hemos cerrado tu candidatura para que no te quedes esperando.',
    action: 'Buscar otros empleos',
  },

  message: {
    subject: (company, job) => `Un mensaje de ${company} sobre «${job}»`,
    replyHint: 'Puedes responder directamente a este correo.',
    noReplyHint:
      'Las respuestas a este correo no llegan a nadie. Para responder, sigue el enlace e inicia sesión con esta dirección.',
  },
  tooLarge: {
    heading: 'Tu respuesta era demasiado grande',
    text: (limit) =>
      `Tu correo superaba ${limit} y no se ha entregado. Envíalo de nuevo con archivos más pequeños.`,
  },
  interview: {
    asked: 'Elige una hora para tu entrevista',
    booked: 'Tu entrevista está reservada',
    moved: 'Tu entrevista ha cambiado de hora',
    cancelled: 'Tu entrevista se ha cancelado',
    reminder: 'Tu entrevista se acerca',
    invitation: (company, job) => `${company} quiere hablar contigo sobre «${job}».`,
    summary: (company, job) => `Entrevista con ${company}: ${job}`,
    when: 'Cuándo',
    length: 'Duración',
    who: 'Con',
    link: 'Enlace',
    minutes: (count) => `${count} minutos`,
    pick: 'Elegir una hora',
    change: 'Cambiar o cancelar',
  },
  offer: {
    sent: {
      heading: 'Tienes una oferta',
      text: (company, job) => `${company} te ha hecho una oferta para «${job}».`,
    },
    revised: {
      heading: 'Tienes una nueva oferta',
      text: (company, job) =>
        `${company} te ha hecho una nueva oferta para «${job}». Sustituye a la anterior.`,
    },
    withdrawn: {
      heading: 'Se ha retirado tu oferta',
      text: (company, job) => `${company} ha retirado su oferta para «${job}».`,
    },
    accepted: {
      heading: 'Has aceptado la oferta',
      text: (company, job) => `${company} ya sabe que has aceptado su oferta para «${job}».`,
    },
    answerBy: (day) => `Responde como muy tarde el ${day}.`,
    action: 'Leer la oferta',
    keepLink: 'Quien tenga este enlace puede responder a la oferta, así que no lo compartas.',
  },

  invite: {
    heading: (company) => `${company} te invita a postularte`,
    sender: (name, company) => `${name} (${company})`,
    text: (sender, job) => `${sender} quiere que te postules para «${job}».`,
    action: 'Ver la invitación',
    footnote: 'En tus ajustes puedes desactivar los correos sobre invitaciones u ocultarte de esta empresa.',
  },
  unread: {
    heading: (count) => (count === 1 ? '1 mensaje sin leer' : `${count} mensajes sin leer`),
    from: (heading, name) => `${heading} de ${name}`,
    inChats: (heading, chats) => `${heading} en ${chats} chats`,
    action: 'Leer y responder',
    footnote:
      'Las respuestas a este correo no llegan a nadie. No volveremos a escribirte sobre un chat hasta que lo leas. En tus ajustes puedes desactivar los correos sobre mensajes.',
  },
  subscription: {
    confirmSubject: (board) => `Confirma que quieres recibir los empleos nuevos de ${board}`,
    confirmHeading: 'Confirma tu suscripción',
    promise: (board) =>
      `Te enviamos los empleos nuevos de ${board}, como mucho una vez al día. Cada correo incluye un enlace para darte de baja.`,
    confirm: 'Confirmar la suscripción',
    erasedAfter: (days) => `Si no confirmas, borramos esta solicitud a los ${days} días.`,
    confirmed: 'Tu suscripción está confirmada',
    expired: 'Este enlace ya no funciona',
    expiredHint: 'Para recibir empleos nuevos por correo, vuelve a suscribirte en la página de empleos.',
    onlyMatching: (terms) => `Solo empleos que coincidan con: ${terms}.`,
    onlyFrom: (place) => `Solo empleos que puedas aceptar desde tu ubicación (${place}).`,
    heading: (count, shown, board) =>
      `${count === 1 ? '1 empleo nuevo' : `${shown} empleos nuevos`} en ${board}`,
    why: (host) => `Te suscribiste en ${host}.`,
    stopHint: (board) => `No recibirás más empleos nuevos de ${board} y borraremos tu suscripción.`,
    erased: 'Hemos borrado tu suscripción y la dirección guardada con ella.',
  },
  alert: {
    heading: (count, shown, search) =>
      `${count === 1 ? '1 empleo nuevo' : `${shown} empleos nuevos`} para «${search}»`,
    firstFew: (count) => `Estos son los ${count} primeros.`,
    action: 'Abrir esta búsqueda',
    daily: 'Guardaste esta búsqueda con alertas diarias.',
    weekly: 'Guardaste esta búsqueda con alertas semanales.',
    onlyNews: 'Solo escribimos cuando hay algo nuevo.',
    stopQuestion: '¿Desactivar estas alertas de empleo?',
    stopHint: (search) => `«${search}» sigue guardada y no envía más correos.`,
    stopped: (search) => `No recibirás más correos sobre «${search}».`,
    gone: 'No recibirás más correos sobre esta búsqueda.',
    manage: 'Gestionar tus búsquedas guardadas',
  },
};
