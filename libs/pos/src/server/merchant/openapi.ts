import { schemaOf } from '@krapao/http';
import { instant } from '@krapao/protocol';
import * as z from 'zod/mini';
import { EVENT_TYPES, type EventType } from '../../contract/integration';
import { chargeFacts } from './charges';
import { type Endpoint, MERCHANT_API } from './endpoint';

interface ObjectSchema {
  properties: Record<string, object>;
  required?: string[];
}

const json = (schema: object): object => ({ 'application/json': { schema } });
const failure = z.object({
  code: z.string(),
  message: z.string(),
  details: z.record(z.string(), z.unknown()),
});

const parameter = (name: string, place: string, schema: object = { type: 'string' }): object => ({
  name,
  in: place,
  required: place !== 'query',
  schema,
});

function operationOf({ method, path, summary, input, output, errors }: Endpoint): object {
  const {
    properties: { id, ...properties },
    required = [],
  } = schemaOf(input, 'input') as ObjectSchema;
  const body = { type: 'object', properties, required: required.filter((name) => name !== 'id') };
  const query = method === 'GET' ? Object.entries(properties) : [];
  const hasBody = method !== 'GET' && Object.keys(properties).length > 0;
  return {
    operationId:
      method.toLowerCase() + path.replace(/\/:?(.)/g, (_, first: string) => first.toUpperCase()),
    summary,
    parameters: [
      ...(id ? [parameter('id', 'path', id)] : []),
      ...query.map(([name, schema]) => parameter(name, 'query', schema)),
      ...(method === 'POST' ? [parameter('idempotency-key', 'header')] : []),
    ],
    requestBody: hasBody ? { required: body.required.length > 0, content: json(body) } : undefined,
    responses: {
      200: { description: 'Success', content: json(schemaOf(output, 'output')) },
      default: {
        description: `A refusal: ${['key_invalid', 'invalid_input', 'rate_limited', ...errors].join(', ')}`,
        content: json(schemaOf(failure, 'output')),
      },
    },
  };
}

function webhookOf(type: EventType): object {
  const body = z.object({ type: z.literal(type), timestamp: instant, data: chargeFacts });
  return {
    post: {
      summary: 'Signed as Standard Webhooks specifies',
      parameters: ['id', 'timestamp', 'signature'].map((name) =>
        parameter(`webhook-${name}`, 'header'),
      ),
      requestBody: { content: json(schemaOf(body, 'output')) },
      responses: { '2XX': { description: 'Received. Any other answer is tried again' } },
    },
  };
}

export function merchantOpenApi(endpoints: readonly Endpoint[]): object {
  const paths: Record<string, object> = {};
  for (const endpoint of endpoints) {
    const path = MERCHANT_API + endpoint.path.replace(':id', '{id}');
    paths[path] = { ...paths[path], [endpoint.method.toLowerCase()]: operationOf(endpoint) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Merchant API', version: '1' },
    paths,
    webhooks: Object.fromEntries(EVENT_TYPES.map((type) => [type, webhookOf(type)])),
    security: [{ key: [] }],
    components: { securitySchemes: { key: { type: 'http', scheme: 'bearer' } } },
  };
}
