import { newAddress } from '../../../support/clients.js';
import { colleague, company, employer, seeker } from '../cast.js';
import { ANY_ACCOUNT, ANY_ADMIN, ANY_MEMBER, ANY_OWNER, ANYONE, THE_OWNER, THE_SEEKER } from '../rules.js';
import { fieldOf, once } from '../scene.js';

const invitation = once(async (scene) => {
  const { email } = await seeker(scene);
  return (await (await employer(scene)).inviteColleague({ email })).invitations[0];
});

const answer = { may: THE_SEEKER, spends: true, input: { id: invitation } };

export const rows = {
  createCompany: {
    may: {
      ...ANY_ACCOUNT,
      employer: 409,
      colleague: 409,
      otherEmployer: 409,
      limited: 409,
      manager: 409,
      interviewer: 409,
    },
    spends: true,
    input: { name: 'Harbour Works' },
  },
  getCompany: { may: ANYONE, input: { id: company }, shows: [fieldOf(employer, 'email'), []] },
  suggestCompanies: { may: ANY_ACCOUNT, input: { query: 'Tide' } },
  updateCompany: { may: ANY_ADMIN, input: { size: '11-50' }, shows: [company, ['employer', 'colleague']] },
  getTeam: { may: ANY_ADMIN, shows: [invitation, ['employer', 'colleague']] },
  inviteColleague: { may: ANY_OWNER, input: { email: () => newAddress() } },
  cancelInvitation: { may: THE_OWNER, spends: true, input: { id: invitation } },
  removeColleague: { may: THE_OWNER, spends: true, input: { userId: colleague } },
  changeMemberRole: { may: THE_OWNER, spends: true, input: { userId: colleague, role: 'limited' } },
  handOverCompany: { may: THE_OWNER, spends: true, input: { userId: colleague } },
  // An owner hands the company over first.
  leaveCompany: { may: { ...ANY_MEMBER, employer: 409, otherEmployer: 409 }, spends: true },
  listReceivedInvitations: { may: ANY_ACCOUNT, shows: [invitation, ['seeker']] },
  acceptInvitation: answer,
  declineInvitation: answer,
};
