export {
  acceptInvitation,
  cancelInvitation,
  declineInvitation,
  inviteColleague,
  receivedInvitations,
} from './invitations.js';
export {
  changeAccess,
  countSeats,
  handOverCompany,
  leaveCompany,
  readTeam,
  removeColleague,
} from './team.js';
