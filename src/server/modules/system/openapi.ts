import { z } from 'zod';
import { calls } from '../../../core/contract/calls.js';
import { ERROR_STATUS } from '../../../core/contract/errors.js';
import { type CallName, type CallSchemas, isKeyed, type Route } from '../../../core/contract/route.js';
import { routes } from '../../../core/contract/route-table.js';

type JsonSchema = z.core.JSONSchema.JSONSchema;

const BINARY = { type: 'string', contentMediaType: 'application/octet-stream' };

const KEY_HEADER = {
  name: 'Idempotency-Key',
  in: 'header',
  required: false,
  schema: { type: 'string', minLength: 16, maxLength: 200 },
};

const errorBody = z.object({
  code: z.enum(Object.keys(ERROR_STATUS)),
  message: z.string(),
  fields: z.record(z.string(), z.string()).optional(),
});

/** A recursive schema refers to its own `$defs`, which in OpenAPI must move to the document's components. */
function jsonSchema(
  schema: z.ZodType,
  io: 'input' | 'output',
  name: string,
  components: Record<string, unknown>,
): JsonSchema {
  const json = JSON.stringify(z.toJSONSchema(schema, { io, unrepresentable: 'any' }));
  const { $defs = {}, ...rest } = JSON.parse(
    json.replaceAll('#/$defs/', `#/components/schemas/${name}.${io}.`),
  ) as JsonSchema;
  for (const [key, definition] of Object.entries($defs)) components[`${name}.${io}.${key}`] = definition;
  return { ...rest, $schema: undefined };
}

function asJson(schema: object): object {
  return { 'application/json': { schema } };
}

function operation(name: CallName, components: Record<string, unknown>): object {
  const { path, method, access }: Route = routes[name];
  const { summary, input, reply, transfer }: CallSchemas = calls[name];
  const { properties = {}, required = [] } = jsonSchema(input, 'input', name, components);
  const isInPath = (field: string): boolean => path.split('/').includes(`:${field}`);
  const isInBody = (field: string): boolean => method !== 'GET' && transfer !== 'upload' && !isInPath(field);
  const fields = Object.entries(properties);

  const body =
    transfer === 'upload'
      ? {
          'multipart/form-data': {
            schema: { type: 'object', properties: { file: BINARY }, required: ['file'] },
          },
        }
      : asJson({
          type: 'object',
          properties: Object.fromEntries(fields.filter(([field]) => isInBody(field))),
          required: required.filter(isInBody),
        });

  return {
    operationId: name,
    summary,
    description: `Open to: ${access.map((who) => (who === 'admin' ? 'an admin of an employer' : who)).join(', ')}.`,
    security: [
      ...(access.includes('visitor') ? [{}] : []),
      ...(access.some((who) => who !== 'visitor') ? [{ bearer: [] }] : []),
    ],
    parameters: [
      ...fields
        .filter(([field]) => !isInBody(field))
        .map(([field, schema]) => ({
          name: field,
          in: isInPath(field) ? 'path' : 'query',
          required: required.includes(field),
          schema,
        })),
      ...(isKeyed(routes[name]) ? [KEY_HEADER] : []),
    ],
    requestBody: method === 'GET' ? undefined : { content: body },
    responses: {
      200: {
        description: 'Success',
        content:
          transfer === 'download'
            ? { '*/*': { schema: BINARY } }
            : asJson(jsonSchema(reply, 'output', name, components)),
      },
      default: { description: 'Failure', content: asJson({ $ref: '#/components/schemas/Error' }) },
    },
  };
}

export function openApiDocument(): Record<string, unknown> {
  const schemas: Record<string, unknown> = {};
  schemas.Error = jsonSchema(errorBody, 'output', 'Error', schemas);
  const paths: Record<string, Record<string, object>> = {};
  for (const name of Object.keys(routes) as CallName[]) {
    const { path, method } = routes[name];
    (paths[path.replace(/:(\w+)/g, '{$1}')] ??= {})[method.toLowerCase()] = operation(name, schemas);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Farhire', version: '1' },
    servers: [{ url: '/api' }],
    paths,
    components: { schemas, securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
  };
}
