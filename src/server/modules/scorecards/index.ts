export {
  dropScorecardsAskedSince,
  openScorecards,
  requireAssessors,
  scorecardLetter,
  setScorecardsDue,
} from './asking.js';
export { allScorecardsOf, scorecardsFor } from './views.js';
