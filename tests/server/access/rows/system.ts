import { ANYONE } from '../rules.js';

export const rows = {
  getHealth: { may: ANYONE },
  getOpenApi: { may: ANYONE },
  getLegalPage: { may: ANYONE, input: { name: 'terms' } },
};
