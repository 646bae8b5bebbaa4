import type { personalDataCalls } from '../../../core/contract/schemas/personal-data.js';
import type { profileCalls } from '../../../core/contract/schemas/profiles.js';
import type { Handlers } from '../../http/handler.js';
import { revalidated } from '../../http/revalidate.js';
import { notFound } from '../../refusal.js';
import { jsonResumeOf, readResume } from '../resumes/index.js';
import { siteByKey } from '../sites/index.js';
import { readProfile, readPublicCard, readUser } from './read-user.js';
import { changeProfile, updateProfile } from './write-profile.js';
import { addProject, deleteProject, editProject } from './write-projects.js';

export const profileHandlers: Handlers<Exclude<keyof typeof profileCalls, keyof typeof personalDataCalls>> = {
  getUser: async ({ context, input: { id }, caller }) => ({
    user: await (id === caller?.userId ? readUser(context, id) : readProfile(context, caller, id)),
  }),
  async getCandidateCard({ context, input, client, request, response }) {
    if (input.key) await siteByKey(context, input.key, client.origin);
    return revalidated(request, response, { candidate: await readPublicCard(context, input.id) });
  },
  async updateUser({ context, input: { userId, ...fields }, caller }) {
    if (userId !== caller.userId) throw notFound('profile');
    return { user: await updateProfile(context, userId, fields) };
  },
  updateOwnUser: async ({ context, input, caller }) => ({
    user: await updateProfile(context, caller.userId, input),
  }),
  addProject: async ({ context, input, caller: { userId } }) => ({
    user: await changeProfile(context, userId, (tx) => addProject(tx, userId, input)),
  }),
  editProject: async ({ context, input: { ifVersion, ...changes }, caller: { userId } }) => ({
    user: await changeProfile(context, userId, (tx) => editProject(tx, userId, changes), ifVersion),
  }),
  deleteProject: async ({ context, input, caller: { userId } }) => ({
    user: await changeProfile(context, userId, (tx) => deleteProject(tx, userId, input.id)),
  }),
  readResume: ({ context, input, caller }) => readResume(context, caller, input.fileId),
  exportJsonResume: async ({ context, caller }) => jsonResumeOf(await readUser(context, caller.userId)),
};
