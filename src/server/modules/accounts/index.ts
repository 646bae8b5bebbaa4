export { adoptContacts, ensureContact, eraseIdleContacts } from './contacts.js';
export { isOperator, listOperators, setOperator } from './operators.js';
export { isInGoodStanding, isSuspended, refuseSuspended, setAccountSuspension } from './suspended.js';
export {
  accountIdOf,
  eraseAccount,
  insertAccount,
  lockAccount,
  nameOf,
  personOf,
  readAccount,
  saveAccountDetails,
} from './users.js';
