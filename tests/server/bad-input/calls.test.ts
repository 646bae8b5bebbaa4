import fc from 'fast-check';
import { expect, inject, test } from 'vitest';
import { calls } from '../../../src/core/contract/calls.js';
import { ERROR_STATUS } from '../../../src/core/contract/errors.js';
import { routes } from '../../../src/core/contract/route-table.js';
import { CALLERS } from '../access/cast.js';
import { inputOf, send, useScenes } from '../access/scene.js';
import { ROWS } from '../access/table.js';
import { anyFault, fieldsOf, sendSpoilt, usualFaults } from './spoil.js';
import { EACH_KIND, FUZZ, FUZZ_TIMEOUT_MS, inHeader, oddJson, oddText } from './values.js';

const newScene = useScenes();

const HEADERS = ['Authorization', 'Origin', 'User-Agent', 'Content-Type', 'If-None-Match', 'Range'];

/** What may be wrong with any request, whatever its fields. */
const anyOverride = fc.oneof(
  fc.record({ header: fc.constantFrom(...HEADERS), value: oddText.map(inHeader) }),
  fc.record({ body: fc.oneof(oddJson, oddText) }),
);

const callerFor = (row) => CALLERS[Object.keys(CALLERS).find((caller) => row.may[caller] === 200)];

function overriding(caller, { header, value, body }) {
  return {
    fetch: (target, init) =>
      caller.fetch(target, {
        ...init,
        ...(header ? { headers: { ...init.headers, [header]: value } } : init.method !== 'GET' && { body }),
      }),
  };
}

async function expectOrderly(response) {
  const body = await response.text();
  expect(response.status, body).toBeLessThan(500);
  // Nothing races here, so a constraint that speaks up means that a check is missing.
  expect(body).not.toContain('at the same moment');
  if (!response.ok && response.status !== 304) {
    const { code, message } = JSON.parse(body);
    expect([ERROR_STATUS[code], typeof message]).toEqual([response.status, 'string']);
  }
}

test.each(Object.keys(routes))(
  '%s takes or refuses spoilt input, and never fails',
  async (name) => {
    const [row, fields] = [ROWS[name], fieldsOf(name)];
    const allowed = callerFor(row);
    const bodies =
      routes[name].method === 'GET' || inject('postgresUrl') ? [] : EACH_KIND.map((body) => ({ body }));
    const examples = [...usualFaults(fields), ...bodies].map((fault) => [fault]);
    const faults =
      fields.length > 0
        ? fc.oneof({ weight: 6, arbitrary: anyFault(fields, row.fetches) }, anyOverride)
        : anyOverride;
    let scene = newScene();
    let input;

    const property = fc.asyncProperty(faults, async (fault) => {
      input ??= await inputOf(row, scene);
      const caller = await allowed(scene);
      const response = await (fault.path
        ? sendSpoilt(caller, name, row, input, fault)
        : send(overriding(caller, fault), name, row, input));
      if (response.ok && row.spends) [scene, input] = [newScene(), undefined];
      // An odd path parameter, such as an empty one, can lead to another call.
      const isOwnReply =
        !routes[name].path.includes(`:${fault.path?.[0]}`) && calls[name].transfer !== 'download';
      if (response.status === 200 && isOwnReply) calls[name].reply.parse(await response.clone().json());
      await expectOrderly(response);
    });
    await fc.assert(property, {
      ...FUZZ,
      numRuns: FUZZ.numRuns + examples.length,
      examples,
      endOnFailure: true,
    });
  },
  FUZZ_TIMEOUT_MS,
);

const longer = (length) => JSON.stringify('a'.repeat(length + 1));
/** The product's limits, by the names that the fields have in whichever call. */
const PAST_LIMIT = {
  limit: ['101', 'Ask for 1 to 100 items.'],
  query: [longer(200), /^Use at most [12]00 characters/],
  description: [longer(100_000), /^Use at most (100|5),000 characters/],
  message: [longer(10_000), 'Use at most 10,000 characters.'],
  text: [longer(10_000), 'Use at most 10,000 characters.'],
};

test.each(
  Object.keys(routes).flatMap((name) =>
    Object.keys(PAST_LIMIT)
      .filter((field) => field in calls[name].input.shape)
      .map((field) => [name, field]),
  ),
)('%s refuses a %s past its limit, and names that', async (name, field) => {
  const [row, scene, [json, named]] = [ROWS[name], newScene(), PAST_LIMIT[field]];
  const input = await inputOf(row, scene);
  const response = await sendSpoilt(await callerFor(row)(scene), name, row, input, { path: [field], json });
  expect((await response.json()).fields[field]).toMatch(named);
});

test.each(Object.keys(routes).filter((name) => calls[name].transfer === 'upload'))(
  '%s takes or refuses any file name, and a body that is cut off',
  async (name) => {
    const row = ROWS[name];
    const scene = newScene();
    const caller = await callerFor(row)(scene);
    const input = await inputOf(row, scene);
    const headers = { 'Content-Type': 'multipart/form-data; boundary=edge' };

    const property = fc.asyncProperty(
      oddText,
      fc.boolean(),
      fc.option(fc.nat(200), { freq: 2 }),
      async (text, isEncoded, cut) => {
        const fileName = isEncoded
          ? `filename*=utf-8''${encodeURIComponent(text.toWellFormed())}`
          : `filename="${text}"`;
        const whole = Buffer.concat(
          [
            `--edge\r\nContent-Disposition: form-data; name="file"; ${fileName}\r\n\r\n`,
            row.file,
            '\r\n--edge--\r\n',
          ].map((part) => Buffer.from(part)),
        );
        const body = whole.subarray(0, cut ?? undefined);
        await expectOrderly(await send(overriding(caller, { body }), name, { ...row, headers }, input));
      },
    );
    await fc.assert(property, { ...FUZZ, numRuns: FUZZ.numRuns * 3, endOnFailure: true });
  },
  FUZZ_TIMEOUT_MS,
);
