import { ANYONE } from '../rules.js';

export const rows = {
  getHealth: { may: ANYONE },
  getOpenApi: { may: ANYONE },
  getZoneCountry: { may: ANYONE, input: { timeZone: 'Asia/Tokyo' } },
  getLegalPage: { may: ANYONE, input: { name: 'terms' } },
};
