import type { Db } from '@krapao/db';
import type { FastifyInstance } from 'fastify';
import type { Env } from '../env';
import type { Html } from '../html';

/** Plays an outside service over its own wire protocol, so that the real adapter can be used. */
export interface StandIn {
  /** Its service is at `/sandbox/services/<name>`. */
  name: string;
  title: string;
  /** When this variable is set, the real service is used and the stand-in is left out. */
  realKey: string;
  /** The variables that point the adapter here. */
  env(serviceUrl: string): Env;
  /** The provider's own API. The sandbox can make it slow, failing or repeating. */
  service(app: FastifyInstance, db: Db): void | Promise<void>;
  /** Routes under `/sandbox` by which a person or a test drives it. */
  controls?(app: FastifyInstance, db: Db): void | Promise<void>;
  /** Its part of the sandbox page. */
  panel?(db: Db, query: Record<string, string | undefined>): Promise<Html>;
}
