import type { MailMessages } from './en.js';

/** Machine-made. */
export const ptMail: MailMessages = {
  sender: (company, site) => `${company} via ${site}`,
  sentFor: (site, company) => `Enviado por ${site} em nome de ${company}.`,
  labelled: (label, value) => `${label}: ${value}`,
  quoted: (text) => `“${text}”`,
  legalPages: {
    terms: 'Termos de serviço',
    privacy: 'Política de privacidade',
    accessibility: 'Declaração de acessibilidade',
  },

  unsubscribe: 'Cancelar inscrição',
  unsubscribed: 'Sua inscrição foi cancelada',
  brokenLink: 'Este link está incompleto',
  brokenLinkHint: 'Abra-o de novo a partir do e-mail ou copie-o inteiro.',

  ignore: 'Se você não pediu isto, ignore este e-mail.',
  linkRule: (minutes) => `O link vale uma única vez, por ${minutes} minutos.`,
  codeRule: (host, minutes) =>
    `Digite este código em ${host}. Ele vale uma única vez, por ${minutes} minutos.`,
  codeWarning: (host) => `Digite-o somente em ${host} e não o informe a ninguém.`,
  code: { subject: (code) => `${code} é o seu código de acesso`, heading: 'Seu código de acesso' },
  link: {
    subject: (code) => `Seu link de acesso, ou use o código ${code}`,
    heading: 'Seu link de acesso',
    text: 'Use o link abaixo, ou o código se estiver entrando em outro dispositivo.',
    action: 'Entrar',
  },
  registration: {
    subject: (code) => `${code} é o seu código para confirmar seu endereço`,
    heading: 'Confirme seu endereço',
    text: 'Confirme que este endereço é seu com o código ou o link abaixo.',
    action: 'Confirmar meu endereço',
  },
  registeredBefore: {
    subject: (code) => `${code} é o seu código para entrar`,
    heading: 'Você já tem uma conta',
    text: 'Este endereço já tem uma conta, por isso nada foi alterado, nem mesmo a senha. Entre com o código ou o link abaixo.',
    action: 'Entrar',
  },
  noPassword: {
    heading: 'Sua conta não tem senha',
    text: 'Este endereço foi cadastrado com uma senha, mas a conta foi aberta de outra forma. Qualquer pessoa pode cadastrar qualquer endereço, por isso não guardamos essa senha nem os dados que vieram com ela.',
    hint: 'Você sempre pode entrar com um código por e-mail. Se também quiser uma senha, escolha-a agora.',
    action: 'Escolher uma senha',
  },
  reset: {
    subject: 'Redefina sua senha',
    heading: 'Escolher uma nova senha',
    text: 'Ao escolher uma nova senha, sua sessão é encerrada em todos os outros dispositivos.',
    footnote: 'Sua senha continuará a mesma.',
  },
  passwordChanged: {
    heading: 'Sua senha foi alterada',
    text: 'A sessão foi encerrada em todos os outros dispositivos. Se não foi você, escolha agora uma nova senha.',
    action: 'Redefinir minha senha',
  },

  seeApplications: 'Ver suas candidaturas',
  receipt: {
    subject: (job) => `Sua candidatura para ${job} foi enviada`,
    heading: 'Sua candidatura foi enviada',
    text: (company, job) => `${company} recebeu sua candidatura para “${job}”.`,
    replyBy: (day) => `Você deve ter uma resposta até ${day}.`,
  },
  repeat: {
    subject: (job) => `Você já havia se candidatado para ${job}`,
    heading: 'Você já havia se candidatado',
    text: (company, job, day) =>
      `Você se candidatou para “${job}” na empresa ${company} em ${day}, por isso não enviamos uma segunda candidatura.`,
  },
  decisions: {
    new: {
      heading: 'Sua candidatura está de novo em análise',
      text: (company, job) => `${company} está analisando de novo sua candidatura para “${job}”.`,
    },
    shortlisted: {
      heading: 'Sua candidatura foi pré-selecionada',
      text: (company, job) => `${company} pré-selecionou sua candidatura para “${job}”.`,
    },
    rejected: {
      heading: 'Uma resposta à sua candidatura',
      text: (company, job) => `${company} decidiu não seguir com sua candidatura para “${job}”.`,
    },
    accepted: {
      heading: 'Sua candidatura foi aceita',
      text: (company, job) => `${company} aceitou sua candidatura para “${job}”.`,
    },
  },
  stage: {
    heading: 'Sua candidatura avançou',
    text: (company, job) => `${company} está dando continuidade à sua candidatura para “${job}”.`,
    next: 'Sua próxima etapa',
  },
  theyWrite: 'A empresa escreve:',
  closing: {
    subject: (job) => `Vaga encerrada: ${job}`,
    heading: 'Esta vaga foi encerrada',
    text: (company, job) =>
      `A vaga “${job}” na empresa ${company} foi encerrada sem uma decisão sobre sua candidatura.`,
    outcome: 'Encerramos sua candidatura para que você não fique esperando.',
    action: 'Buscar outras vagas',
  },

  message: {
    subject: (company, job) => `Uma mensagem de ${company} sobre “${job}”`,
    replyHint: 'Você pode responder diretamente a este e-mail.',
    noReplyHint:
      'Respostas a este e-mail não chegam a ninguém. Para responder, siga o link e entre com este endereço.',
  },
  tooLarge: {
    heading: 'Sua resposta era grande demais',
    text: (limit) =>
      `Seu e-mail tinha mais de ${limit} e não foi entregue. Envie-o de novo com arquivos menores.`,
  },
  interview: {
    asked: 'Escolha um horário para sua entrevista',
    booked: 'Sua entrevista está marcada',
    moved: 'Sua entrevista foi remarcada',
    cancelled: 'Sua entrevista foi cancelada',
    reminder: 'Sua entrevista está chegando',
    invitation: (company, job) => `${company} quer conversar com você sobre “${job}”.`,
    summary: (company, job) => `Entrevista com ${company}: ${job}`,
    when: 'Quando',
    length: 'Duração',
    who: 'Com',
    link: 'Link',
    minutes: (count) => `${count} minutos`,
    pick: 'Escolher um horário',
    change: 'Remarcar ou cancelar',
  },
  offer: {
    sent: {
      heading: 'Você recebeu uma proposta',
      text: (company, job) => `${company} fez uma proposta para “${job}”.`,
    },
    revised: {
      heading: 'Você recebeu uma nova proposta',
      text: (company, job) => `${company} fez uma nova proposta para “${job}”. Ela substitui a anterior.`,
    },
    withdrawn: {
      heading: 'Sua proposta foi retirada',
      text: (company, job) => `${company} retirou a proposta para “${job}”.`,
    },
    accepted: {
      heading: 'Você aceitou a proposta',
      text: (company, job) => `${company} já sabe que você aceitou a proposta para “${job}”.`,
    },
    answerBy: (day) => `Responda até ${day}.`,
    action: 'Ler a proposta',
    keepLink: 'Quem tiver este link pode responder à proposta. Não o repasse.',
  },

  invite: {
    heading: (company) => `${company} convida você a se candidatar`,
    sender: (name, company) => `${name} (${company})`,
    text: (sender, job) => `${sender} gostaria que você se candidatasse para “${job}”.`,
    action: 'Ver o convite',
    footnote:
      'Nas suas configurações, você pode desativar os e-mails sobre convites ou se ocultar desta empresa.',
  },
  unread: {
    heading: (count) => (count === 1 ? '1 mensagem não lida' : `${count} mensagens não lidas`),
    from: (heading, name) => `${heading} de ${name}`,
    inChats: (heading, chats) => `${heading} em ${chats} conversas`,
    action: 'Ler e responder',
    footnote:
      'As respostas a este e-mail não chegam a ninguém. Só voltaremos a escrever sobre uma conversa depois que você a ler. Nas suas configurações, você pode desativar os e-mails sobre mensagens.',
  },
  subscription: {
    confirmSubject: (board) => `Confirme que você quer receber as vagas novas de ${board}`,
    confirmHeading: 'Confirme sua inscrição',
    promise: (board) =>
      `Enviamos as vagas novas de ${board}, no máximo uma vez por dia. Cada e-mail tem um link para cancelar a inscrição.`,
    confirm: 'Confirmar inscrição',
    erasedAfter: (days) => `Se você não confirmar, apagamos este pedido após ${days} dias.`,
    confirmed: 'Sua inscrição está confirmada',
    expired: 'Este link não funciona mais',
    expiredHint: 'Para receber vagas novas por e-mail, inscreva-se de novo na página de vagas.',
    onlyMatching: (terms) => `Somente vagas que correspondam a: ${terms}.`,
    onlyFrom: (place) => `Somente vagas que você pode aceitar da sua localização (${place}).`,
    heading: (count, shown, board) => `${count === 1 ? '1 vaga nova' : `${shown} vagas novas`} em ${board}`,
    why: (host) => `Você se inscreveu em ${host}.`,
    stopHint: (board) => `Você não receberá mais vagas novas de ${board}, e apagaremos sua inscrição.`,
    erased: 'Apagamos sua inscrição e o endereço guardado com ela.',
  },
  alert: {
    heading: (count, shown, search) =>
      `${count === 1 ? '1 vaga nova' : `${shown} vagas novas`} para “${search}”`,
    firstFew: (count) => `Estas são as ${count} primeiras.`,
    action: 'Abrir esta busca',
    daily: 'Você salvou esta busca com alertas diários.',
    weekly: 'Você salvou esta busca com alertas semanais.',
    onlyNews: 'Só escrevemos quando há algo novo.',
    stopQuestion: 'Desativar estes alertas de vagas?',
    stopHint: (search) => `“${search}” continua salva e não envia mais e-mails.`,
    stopped: (search) => `Você não receberá mais e-mails sobre “${search}”.`,
    gone: 'Você não receberá mais e-mails sobre esta busca.',
    manage: 'Gerenciar suas buscas salvas',
  },
};
