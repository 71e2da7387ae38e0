import { urlPathOf, APP_VERSION, HEADERS, type Access, type Call } from '@krapao/protocol';
import * as z from 'zod/mini';

const SECURITY: Record<Access, object[]> = {
  public: [],
  line: [{ lineIdToken: [] }],
  'line-or-member': [{ lineIdToken: [] }, { session: [] }],
  member: [{ session: [] }],
  staff: [{ staffSession: [] }],
};

export function schemaOf(schema: z.ZodMiniType, io: 'input' | 'output'): object {
  const { $schema, ...rest } = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return rest;
}

const json = (properties: object): object => ({
  'application/json': { schema: { type: 'object', properties } },
});
const header = (name: string): object => ({
  name,
  in: 'header',
  required: true,
  schema: { type: 'string' },
});

function operationOf(call: Call): object {
  const message = { type: 'string' };
  return {
    operationId: call.path,
    summary: call.summary,
    tags: urlPathOf(call.path).split('/').slice(3, 4),
    security: SECURITY[call.access],
    'x-access': call.access,
    'x-roles': call.roles,
    parameters: [
      header(HEADERS.gvkey),
      ...(call.readOnly || call.repeatable
        ? []
        : [{ ...header(HEADERS.idempotencyKey), required: call.movesValue ?? false }]),
    ],
    requestBody: {
      required: true,
      content: json({
        payload: {
          type: 'string',
          description: 'The input, as JSON encrypted under the key in gvkey',
          contentEncoding: 'base64',
          contentSchema: schemaOf(call.input, 'input'),
        },
      }),
    },
    responses: {
      200: {
        description: 'Success',
        content: json({
          status_code: { const: '200' },
          message,
          data: schemaOf(call.output, 'output'),
        }),
      },
      default: {
        description: `A refusal: ${[...call.errors, 'any common code'].join(', ')}`,
        content: json({
          status_code: message,
          message,
          code: message,
          details: { type: 'object' },
        }),
      },
    },
  };
}

export function openApiOf(calls: readonly Call[]): object {
  return {
    openapi: '3.1.0',
    info: { title: 'Krapao API', version: APP_VERSION },
    paths: Object.fromEntries(
      calls.map((call) => [urlPathOf(call.path), { post: operationOf(call) }]),
    ),
    components: {
      securitySchemes: {
        session: { type: 'http', scheme: 'bearer' },
        staffSession: { type: 'http', scheme: 'bearer' },
        lineIdToken: { type: 'apiKey', in: 'header', name: HEADERS.idToken },
      },
    },
  };
}
