import type { z } from 'zod';
import type { FieldErrors } from '../../core/contract/errors.js';
import { invalid } from '../refusal.js';

const MAX_REPORTED_FIELDS = 50;

function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined || (issue.input === null && issue.code === 'invalid_type'))
    return 'Fill this in.';
  if (issue.code === 'invalid_type') return `This must be of type ${issue.expected}.`;
  if (issue.code === 'invalid_value')
    return `Use one of: ${issue.values.map(String).filter(Boolean).join(', ')}.`;
  return undefined;
}

/** Checks a value against a schema, and refuses it with a message for each wrong field. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value, { error: plainMessage });
  if (result.success) return result.data;
  const fields: FieldErrors = {};
  for (const { path, message } of result.error.issues.slice(0, MAX_REPORTED_FIELDS))
    fields[path.join('.') || 'body'] ??= message;
  throw invalid(fields);
}

/** Turns the `outer.inner` names of a query string into objects. */
export function nestQuery(query: Record<string, unknown>, depth = 2): Record<string, unknown> {
  const flat = new Map<string, unknown>();
  const nested = new Map<string, [string, unknown][]>();
  for (const [name, value] of Object.entries(query)) {
    const [outer = '', ...inner] = name.split('.');
    if (inner.length === 0 || depth === 0) flat.set(name, value);
    else nested.set(outer, [...(nested.get(outer) ?? []), [inner.join('.'), value]]);
  }
  for (const [outer, fields] of nested) flat.set(outer, nestQuery(Object.fromEntries(fields), depth - 1));
  return Object.fromEntries(flat);
}
