import { employer } from '../cast.js';
import { ANY_ACCOUNT, MANAGERS, THE_MANAGERS, THE_SEEKER } from '../rules.js';
import { filledIn, once } from '../scene.js';
import { job, PAGE, profileThatIs } from '../things.js';

const invitation = { jobId: job, candidateId: profileThatIs('employers') };

const invite = once(async (scene) => {
  const sender = await employer(scene);
  return (await sender.createInvite(await filledIn(invitation, scene))).invite;
});

const answer = { may: THE_SEEKER, input: { id: invite } };

export const rows = {
  // The candidate has not applied, and only an admin can find them.
  createInvite: { may: { ...THE_MANAGERS, manager: 404 }, spends: true, input: invitation },
  listJobInvites: {
    may: THE_MANAGERS,
    input: { jobId: job, ...PAGE },
    shows: [invite, MANAGERS],
  },
  listInvites: { may: ANY_ACCOUNT, input: PAGE, shows: [invite, ['seeker']] },
  rejectInvite: answer,
  unrejectInvite: answer,
  acceptInvite: answer,
  markInvitesSeen: { may: ANY_ACCOUNT, given: [invite] },
};
