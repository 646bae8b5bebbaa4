import { expect, test } from 'vitest';
import { warningGroups } from '../../../src/server/modules/imports/warning-groups.js';

test('a row that has the same warning twice is named once', () => {
  const groups = warningGroups();
  for (const row of [2, 13, 13, 14]) groups.add({ row, text: 'The date "soon" is not clear.' });
  expect(groups.rest()).toEqual([
    { row: 2, text: 'The date "soon" is not clear. The same goes for rows 13, 14.' },
  ]);
});
