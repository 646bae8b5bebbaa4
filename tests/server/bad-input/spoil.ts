import fc from 'fast-check';
import { inject } from 'vitest';
import { z } from 'zod';
import { requestTarget } from '../../../src/core/api/request-target.js';
import { calls } from '../../../src/core/contract/calls.js';
import { routes } from '../../../src/core/contract/route-table.js';
import { multipart } from '../access/scene.js';
import { DEEP, inUrl, longest, oddJson, oddText } from './values.js';

const MARK = 'THE_SPOILT_VALUE';

function fieldsIn(schema, path) {
  const { properties = {}, anyOf = [], items, additionalProperties: any } = schema;
  return [
    ...(path.length > 0 && anyOf.length === 0 && schema.type !== 'null' ? [{ path, schema }] : []),
    ...anyOf.flatMap((option) => fieldsIn(option, path)),
    ...Object.entries(properties).flatMap(([name, field]) => fieldsIn(field, [...path, name])),
    ...(items ? fieldsIn(items, [...path, 0]) : []),
    ...(any?.type || any?.anyOf ? fieldsIn(any, [...path, schema.propertyNames?.enum?.[0] ?? 'why']) : []),
  ];
}

/** Every field that the contract gives a call, at any depth. */
export function fieldsOf(name) {
  return fieldsIn(z.toJSONSchema(calls[name].input, { io: 'input', unrepresentable: 'any' }), []);
}

/** What the schema only just allows gets past it, to the handler and the database. */
function edgesOf({ enum: choices = [], minimum, maximum, maxLength, type }) {
  const values = [...choices, minimum, maximum, ...(maxLength ? longest(maxLength) : [])];
  return [...values, ...(type === 'boolean' ? [true, false] : [])]
    .filter((value) => value !== undefined)
    .map((value) => JSON.stringify(value));
}

/** A fault names a field, and either new `json` for it, a `suffix`, or neither, which leaves the field out. */
export function anyFault(fields, fetchedField) {
  return fc
    .constantFrom(...fields)
    .chain(({ path, schema }) =>
      fc.oneof(
        { weight: 5, arbitrary: oddJson.map((json) => ({ path, json })) },
        { weight: path[0] === fetchedField ? 0 : 2, arbitrary: oddText.map((suffix) => ({ path, suffix })) },
        { weight: 2, arbitrary: fc.constantFrom('null', ...edgesOf(schema)).map((json) => ({ path, json })) },
        fc.constant({ path }),
      ),
    );
}

/** The first of each is of the wrong kind. */
const USUAL_JSON = {
  string: ['1', '"a\\u0000b"', '"a\\ud800b"'],
  number: ['"a"', '9007199254740991', '1e999'],
  other: ['0.5'],
};

const usualJsonOf = (type) => USUAL_JSON[type === 'integer' ? 'number' : type] ?? USUAL_JSON.other;

/** What even the short form does to every field: leave it out, nest it deeply, and give it the wrong values of its kind. */
export function usualFaults(fields) {
  // A value of the wrong kind never reaches a database, so the run on SQLite has covered it.
  if (inject('postgresUrl'))
    return fields.flatMap(({ path, schema: { type } }) =>
      usualJsonOf(type)
        .slice(1)
        .map((json) => ({ path, json })),
    );
  return fields.flatMap(({ path, schema: { type } }) =>
    [undefined, DEEP[0], ...usualJsonOf(type)].map((json) => ({ path, json })),
  );
}

function marked(input, { path, json, suffix }) {
  const copy = structuredClone(input);
  const holder = path.slice(0, -1).reduce((outer, key, depth) => {
    if (typeof outer[key] !== 'object') outer[key] = path[depth + 1] === 0 ? [] : {};
    return outer[key];
  }, copy);
  const key = path.at(-1);
  const text = suffix === undefined ? json : JSON.stringify(`${holder[key] ?? ''}${suffix}`);
  holder[key] = text === undefined ? undefined : MARK;
  return [copy, text ?? ''];
}

/** Makes a row's call with one field of its valid input spoilt. */
export function sendSpoilt(caller, name, { file, headers }, input, fault) {
  const { method } = routes[name];
  const [copy, json] = marked(input, fault);
  const { url, rest } = requestTarget(routes[name], copy, method === 'GET' || file !== undefined);
  const target = `/api${url}`.replace(MARK, () => inUrl(json.startsWith('"') ? JSON.parse(json) : json));
  if (method === 'GET' || file)
    return caller.fetch(target, { method, headers, body: file && multipart(file) });
  return caller.fetch(target, {
    method,
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify(rest).replace(`"${MARK}"`, () => json),
  });
}
