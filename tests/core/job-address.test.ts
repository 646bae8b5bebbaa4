import { expect, test } from 'vitest';
import { addressOf } from '../../src/core/domain/job-address.js';

test.each([
  ['Istanbul, Turkey', null, 'Istanbul||TR'],
  ['Prague, Czech Republic', null, 'Prague||CZ'],
  ['München, Bayern, Deutschland', null, 'München|Bayern|DE'],
  ['Port of Spain, Trinidad and Tobago', null, 'Port of Spain||TT'],
  ['Amsterdam, The Netherlands', null, 'Amsterdam||NL'],
  ['Singapore, Singapore', null, 'Singapore||SG'],
  ['Paris, FR (Hybrid)', null, 'Paris||FR'],
  ['Amsterdam, NL', null, 'Amsterdam||NL'],
  ['Gander, NL', ['CA'], 'Gander|NL|CA'],
  ['Munich, Bavaria, DE', null, 'Munich|Bavaria|DE'],
  ['Berlin, DE', ['DE'], 'Berlin||DE'],
  ['Dover, DE', ['US'], 'Dover|DE|US'],
  ['Dover, DE', null, 'Dover||'],
  ['Tbilisi, Georgia', ['GE'], 'Tbilisi||GE'],
  ['Austin, TX', ['US'], 'Austin|TX|US'],
  ['US - Austin, TX', null, 'Austin|TX|US'],
  ['Winston-Salem, NC, U.S.A.', null, 'Winston-Salem|NC|US'],
  ['Remote - US', null, '||US'],
  ['Remote (NA)', null, '||'],
  ['Remote - SA', ['SA'], '||SA'],
  ['Belfast, NI', null, 'Belfast||'],
  ['Adelaide, SA', ['AU'], 'Adelaide|SA|AU'],
  ['Riyadh, SA', ['AE'], 'Riyadh||'],
  ['Addis Ababa, ET', null, 'Addis Ababa||ET'],
  ['Riyadh, SA', ['SA'], 'Riyadh||SA'],
  ['Riyadh, Riyadh Province, SA', null, 'Riyadh|Riyadh Province|SA'],
  ['US-Remote', null, '||US'],
  ['Fully remote in Spain', null, '||ES'],
  ['Remote (UK only)', null, '||GB'],
  ['Remote / Lisbon, Portugal', null, 'Lisbon||PT'],
  ['Anywhere', 'anywhere', '||'],
  ['Germany, France', null, '||'],
  ['Berlin | Hamburg', ['DE'], '||DE'],
  [null, ['BR'], '||BR'],
])('%s, hiring from %j, is %s', (location, hiresFrom, parts) => {
  const { city, region, country } = addressOf({ location, hiresFrom });
  expect([city, region, country].join('|')).toBe(parts);
});
