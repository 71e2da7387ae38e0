import { databaseErrorOf } from '@krapao/db';
import type { FastifyRequest } from 'fastify';
import { pino, type DestinationStream, type Logger } from 'pino';

const framesOf = ({ stack = '' }: Error): string[] =>
  stack
    .split('\n')
    .filter((line) => /^\s+at /.test(line))
    .map((line) => line.trim());

/** Database errors quote the values of a query, so only their codes and the SQL are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const database = databaseErrorOf(error);
  const query = 'query' in error ? error.query : undefined;
  const cause = !database && error.cause ? describeError(error.cause) : undefined;
  if (!database && !query) {
    return { type: error.name, message: error.message, stack: framesOf(error), cause };
  }
  const { code, constraint, routine } = database ?? {};
  return { type: 'DatabaseError', code, constraint, routine, query, stack: framesOf(error), cause };
}

/** Logs no header, body or query string: that is where the secrets are. */
export function createLogger(level: string, destination?: DestinationStream): Logger {
  const serializers = {
    err: describeError,
    req: ({ method, url }: FastifyRequest) => ({ method, path: url.split('?')[0] }),
  };
  return pino({ level, serializers }, destination);
}
