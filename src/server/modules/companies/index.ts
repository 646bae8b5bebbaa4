export {
  addMember,
  createCompany,
  endMembership,
  lockAsOwner,
  lockCompany,
  lockMembership,
  type Member,
  type Membership,
  membershipOf,
  membersOf,
  noteLostRight,
  ownerOf,
  passOwnership,
  setAccess,
  type Viewer,
  viewerOf,
} from './membership.js';
export { companyOfSite, isOwnerSuspended, readCompany, replyAddressOfCompany } from './read-company.js';
export { dissolveCompany, saveReplyAddress, saveReplyRate, setJobsHold } from './update-company.js';
