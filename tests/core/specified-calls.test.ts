import { expect, test } from 'vitest';
import { z } from 'zod';
import { calls } from '../../src/core/contract/calls.js';
import { routes } from '../../src/core/contract/route-table.js';

const SESSION = 'accessToken refreshToken user';
const under = (name, fields) => fields.replace(/\S+/g, `${name}.$&`);
const USER = under(
  'user',
  'id type email firstName lastName visibility country timeZone headline skills projects company.id company.name company.plan',
);
const JOB_SENT = `title description employmentType workplace location hiresFrom skills closesOn timeZone replyWithinDays applyUrl
  ${under('hours', 'timeZone start end minOverlap')} ${under('salary', 'min max currency period')}
  ${under('questions', 'id kind label required options')}`;
const JOB = under('job', `${JOB_SENT} id slug userId company.id company.name companyName status version`);
const APPLICATION = under('application', 'id jobId userId status withdrawnAt closedAt');
const APPLICANTS = ['jobId limit lastKey', 'applicants count lastKey'];
const SEARCH =
  'query eligibleFrom.country eligibleFrom.timeZone workplace employmentType skills limit lastKey';
const FOUND = 'jobs count facets countCapped lastKey';

/** The calls that other programs rely on, each with the fields that it must take and those that it must return. */
const SPECIFIED = {
  'POST /user/stripe/get-token-sub': ['plan', 'clientSecret'],
  'POST /user/generate-client-token': ['', 'clientSecret'],
  'POST /user/update-employer-plan': ['plan', USER],
  'POST /cancel/stripe-subscription': ['', 'message'],
  'POST /stripe/webhook': [],
  'POST /applicants': ['jobId resumeFileId phone coverLetter answers clientId', APPLICATION],
  'POST /applicants/list': ['limit lastKey', 'applications count lastKey'],
  'GET /applicants/withdraw/{}': ['', APPLICATION],
  'POST /applicants/getApplicantsByJobID': APPLICANTS,
  'POST /applicants/getNewApplicantsByJobID': APPLICANTS,
  'POST /applicants/getRejectedApplicantsByJobID': APPLICANTS,
  'POST /applicants/getshortListedApplicantsByJobID': APPLICANTS,
  'POST /applicants/mark/notification': [],
  'GET /applicants/reject/{}': ['', APPLICATION],
  'GET /applicants/accept/{}': ['', APPLICATION],
  'GET /applicants/shortlist/{}': ['', APPLICATION],
  'GET /applicants/reopen/{}': ['', APPLICATION],

  'GET /jobs/{}': ['', JOB],
  'GET /jobs/by-status/{}': ['status limit lastKey', 'items activeCount inactiveCount lastKey'],
  'GET /jobs': ['title', FOUND],
  'POST /home/job/{}': ['', JOB],
  'POST /job/get/{}': ['', `${JOB} ${APPLICATION}`],
  'POST /job/{}': [JOB_SENT, JOB],
  'PUT /job/{}': [`${JOB_SENT} id version`, JOB],
  'GET /job/deactivate/{}': ['', JOB],
  'GET /job/activate/{}': ['', JOB],
  'POST /search/jobs': [SEARCH, FOUND],
  'GET /public/jobs': [`key ${SEARCH}`, FOUND],
  'POST /get-candidates-open-search': ['query', 'candidates count lastKey'],

  'POST /invite': ['jobId candidateId message', 'invite.id invite.status'],
  'POST /invites/list': ['', 'invites count lastKey'],
  'POST /invites/reject': ['id', 'invite.status'],
  'POST /invites/un-reject': ['id', 'invite.status'],
  'POST /invites/accept': ['id', 'invite.status'],
  'POST /invites/mark/notification': [],
  'POST /invites/list-with-jobId': ['jobId', 'invites count lastKey'],

  'POST /get/user-chats-count': ['', 'count'],
  'POST /get/total/user/send-messages/count': ['', 'totalMessages'],
  'POST /create/chat': ['userId', 'chat.id'],
  'POST /delete/chat': ['chatId'],
  'POST /block/chat': ['chatId'],
  'POST /unblock/chat': ['chatId'],
  'POST /get/user-chats': [],
  'POST /get/messages': ['chatId afterSeq', under('messages', 'id seq userId text createdAt')],
  'POST /get/unread/user/messages/count': ['', 'count'],
  'POST /mark/messages/read': ['chatId'],
  'POST /send/message': ['chatId text clientId', 'message.id'],

  'POST /user': ['email password firstName lastName type companyName', 'message'],
  'POST /signup/oauth': ['type', SESSION],
  'POST /user/login': ['email password rememberMe', `${SESSION} ${USER}`],
  'POST /user/logout': [],
  'POST /user/refresh/token': ['refreshToken', 'accessToken refreshToken'],
  'POST /user/refresh/token/verify': ['refreshToken'],
  'POST /user/access/token/verify': ['token'],
  'POST /user/verify-email': ['token id', SESSION],
  'POST /user/verify-magic-link': ['token id', SESSION],
  'POST /resend': ['token email'],
  'POST /user/resend-verify-link': ['id email'],
  'POST /user/forgot-password': ['email'],
  'POST /user/reset-password/{}': [],
  'PUT /user/update-password/{}': [],
  'POST /user/send-login-code': ['email firstName lastName type companyName siteKey', 'message'],
  'POST /user/verify-login-magic-code': ['email code siteKey', SESSION],
  'POST /user/send-code/{}': [],
  'POST /user/verify-code/{}': ['code'],
  'POST /google/signin-up': ['token type googleAdLead facebookAdLead', SESSION],
  'POST /user/send-magic-link': ['email firstName lastName type googleAdLead facebookAdLead'],
  'POST /user/check-email-existence': ['email'],
  'GET /user/{}': ['', USER],
  'PUT /user/{}': ['firstName lastName visibility country timeZone headline skills', USER],
  'POST /auth/user/update': ['firstName lastName visibility country timeZone headline skills', USER],
  'POST /user/add-project': ['', USER],
  'POST /user/edit-project': ['', USER],
  'POST /user/delete-project': ['', USER],
  'POST /user/upload-file-s3': ['fileContent fileName', 'file.id file.url'],
  'POST /user/upload-files-s3': ['files.fileContent files.fileName', 'files.id files.url'],

  'POST /files': ['', 'file.id file.url'],
  'POST /sites': ['name origins lists', 'site.id site.key'],
  'GET /health': [],
  'GET /openapi.json': [],
};

const nameByAddress = new Map(
  Object.entries(routes).map(([name, { method, path }]) => [
    `${method} ${path.replace(/:\w+/g, '{}')}`,
    name,
  ]),
);

function fieldsIn({ properties = {}, anyOf = [], items }) {
  return [
    ...Object.entries(properties).flatMap(([name, field]) => [
      name,
      ...fieldsIn(field).map((inner) => `${name}.${inner}`),
    ]),
    ...[...anyOf, ...(items ? [items] : [])].flatMap(fieldsIn),
  ];
}

function missing(wanted, schema, io) {
  const present = fieldsIn(z.toJSONSchema(schema, { io, unrepresentable: 'any' }));
  return (wanted.match(/\S+/g) ?? []).filter((field) => !present.includes(field));
}

test.each(Object.entries(SPECIFIED))('%s is in the contract, with its fields', (address, fields) => {
  const [taken = '', returned = ''] = fields;
  expect([...nameByAddress.keys()]).toContain(address);
  const { input, reply } = calls[nameByAddress.get(address)];
  expect(missing(taken, input, 'input')).toEqual([]);
  expect(missing(returned, reply, 'output')).toEqual([]);
});

test('no two calls share an address', () => {
  expect(nameByAddress.size).toBe(Object.keys(routes).length);
});
