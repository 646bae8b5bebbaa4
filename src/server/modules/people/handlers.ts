import { MAX_CANDIDATE_FILE_BYTES } from '../../../core/contract/hiring-vocabulary.js';
import type { peopleCalls } from '../../../core/contract/schemas/people.js';
import { megabytes } from '../../http/errors.js';
import type { Handlers } from '../../http/handler.js';
import { withMultipartFile } from '../../http/multipart-file.js';
import { withScratchFile } from '../../platform/files/scratch.js';
import { isSameSecret, sign } from '../../platform/secret.js';
import { Refusal } from '../../refusal.js';
import { addPerson, considerPerson, referPerson, searchApplicants } from '../applications/index.js';
import { callerOfSession } from '../sign-in/index.js';
import { importCandidates } from './import-candidates.js';
import { archiveOfPerson, eraseByAddress, erasePerson, readPerson, recordsOfOther } from './person.js';

const LINK_LIFETIME_MS = 60_000;

const FILE_LIMIT = {
  maxBytes: MAX_CANDIDATE_FILE_BYTES,
  refusal: new Refusal(
    'too_large',
    `A file of candidates may be at most ${megabytes(MAX_CANDIDATE_FILE_BYTES)}.`,
  ),
};

export const peopleHandlers: Handlers<keyof typeof peopleCalls> = {
  addApplicant: ({ context, input, caller }) => addPerson(context, caller, input),
  considerApplicant: ({ context, input, caller }) => considerPerson(context, caller, input),

  async referApplicant({ context, input, caller }) {
    await referPerson(context, caller, input);
    return { message: 'Your referral is with the hiring team.' };
  },

  importCandidates: ({ context, input, caller, request }) =>
    withMultipartFile(request, ({ content }) =>
      withScratchFile(context, content, FILE_LIMIT, ({ path }) =>
        importCandidates(context, caller, path, input),
      ),
    ),

  searchApplicants: ({ context, input, caller }) => searchApplicants(context, caller, input),
  getPerson: async ({ context, input, caller }) => ({
    applications: await readPerson(context, caller, input.id),
  }),
  erasePerson: async ({ context, input, caller }) => ({
    erased: await erasePerson(context, caller, input.id),
  }),

  erasePersonByAddress: async ({ context, input, caller }) => ({
    erased: await eraseByAddress(context, caller, input.email),
  }),

  async createPersonLink({ context, input: { id }, caller }) {
    await recordsOfOther(context, caller, id);
    const expires = context.now().getTime() + LINK_LIFETIME_MS;
    const signature = sign(context.secret, 'candidate-data', id, caller.sessionId, expires);
    return {
      url: `${context.publicUrl}/api/people/${id}/archive?sessionId=${caller.sessionId}&expires=${expires}&signature=${signature}`,
    };
  },

  async downloadPerson({ context, input: { id, sessionId, expires, signature }, response }) {
    const isGood =
      isSameSecret(signature, sign(context.secret, 'candidate-data', id, sessionId, expires)) &&
      expires > context.now().getTime();
    const admin = isGood ? await callerOfSession(context, sessionId) : null;
    if (admin?.kind !== 'user' || !admin.companyId || !admin.isAdmin)
      throw new Refusal('not_found', "This link has expired. Export again from the person's page.");
    const archive = await archiveOfPerson(
      { ...context, reader: { id: sessionId } },
      { ...admin, companyId: admin.companyId },
      id,
    );
    response.headers({
      'Content-Type': 'application/zip',
      'Content-Disposition': 'attachment; filename="candidate-data.zip"',
    });
    return archive;
  },
};
