import type { scorecardCalls } from '../../../core/contract/schemas/scorecards.js';
import type { Handlers } from '../../http/handler.js';
import { askForScorecards, cancelScorecard } from './asking.js';
import { submitScorecard } from './submitting.js';
import { owedScorecards, scorecardsFor } from './views.js';

export const scorecardHandlers: Handlers<keyof typeof scorecardCalls> = {
  async askForScorecards({ context, input, caller }) {
    await askForScorecards(context, caller, input);
    return { scorecards: await scorecardsFor(context, caller, input.applicationId) };
  },
  listOwnScorecards: async ({ context, caller }) => ({ scorecards: await owedScorecards(context, caller) }),
  submitScorecard: async ({ context, input, caller }) => ({
    scorecards: await scorecardsFor(context, caller, await submitScorecard(context, caller, input)),
  }),
  cancelScorecard: async ({ context, input, caller }) => ({
    scorecards: await scorecardsFor(context, caller, await cancelScorecard(context, caller, input.id)),
  }),
};
