export { readCandidateCards } from './candidate-cards.js';
export { wantsMail } from './mail-preferences.js';
export { readPublicImage } from './public-images.js';
export { readProfile, readUser } from './read-user.js';
export { indexCandidate } from './search/index-candidate.js';
export { findableBy, searchCandidates } from './search/search-candidates.js';
export { mayMemberReadProfileFile, mayMemberSee } from './visibility.js';
