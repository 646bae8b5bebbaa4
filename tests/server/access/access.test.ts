import { expect, test } from 'vitest';
import { routes } from '../../../src/core/contract/route-table.js';
import { CALLERS } from './cast.js';
import { filledIn, inputOf, send, useScenes } from './scene.js';
import { ROWS } from './table.js';

const newScene = useScenes();

test('every route has a row, and every row a route', () => {
  expect(Object.keys(ROWS).sort()).toEqual(Object.keys(routes).sort());
});

test('a site session and a mailed link may make only these of the calls that need a token, and a site none from another origin', () => {
  const openTo = (caller) =>
    Object.keys(ROWS).filter((name) => ROWS[name].may.visitor === 401 && ROWS[name].may[caller] !== 403);
  expect(openTo('siteElsewhere')).toEqual([]);
  expect(openTo('site').sort()).toEqual([
    'bookInterview',
    'cancelInterview',
    'createApplication',
    'getTracker',
    'listApplications',
    'listSlots',
    'logOut',
    'uploadEncodedFile',
    'uploadFile',
    'withdrawApplication',
    'withdrawFutureRolesConsent',
  ]);
  expect(openTo('link').sort()).toEqual([
    'acceptOffer',
    'bookInterview',
    'cancelInterview',
    'declineOffer',
    'getTracker',
    'listSlots',
  ]);
});

test.each(Object.entries(ROWS))('%s answers each caller as its row says', async (name, row) => {
  const [thing, readers = []] = row.shows ?? [];
  // The refused go first: a success after them shows that the input was good, and that they spoilt nothing.
  const callers = Object.keys(CALLERS).sort((one, other) => row.may[other] - row.may[one]);
  const [statuses, replies, shownTo] = [{}, {}, []];
  let scene = newScene();
  for (const caller of callers) {
    const secret = thing && (await filledIn(thing, scene));
    const input = await inputOf(row, scene);
    const response = await send(await CALLERS[caller](scene), name, row, input);
    const reply = await response.text();
    statuses[caller] = response.status;
    if (response.status !== row.may[caller]) replies[caller] = reply.slice(0, 200);
    if (thing && reply.includes(secret)) shownTo.push(caller);
    if (response.ok && row.spends) scene = newScene();
  }
  expect(statuses, JSON.stringify(replies)).toEqual(row.may);
  expect(shownTo.sort()).toEqual([...readers].sort());
});
