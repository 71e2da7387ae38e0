import type { Db, Extension, Migrations, Queryable, Tx } from '@krapao/db';
import type { Worker } from '@krapao/jobs';
import type { Keys, SealedColumns } from '@krapao/keys';
import type { PublicConfig } from '@krapao/protocol';
import type { Setting, SettingRule } from '@krapao/settings';
import type { FastifyInstance } from 'fastify';
import type { Authenticate, Authenticators } from './caller';
import type { Handler } from './calls/handler';
import type { Download } from './downloads';
import type { Env } from './env';
import type { DatabaseGauge } from './metrics/gauges';
import type { PersonalData } from './personal-data';

/** What a library may need to build its module. It reads its own variables from `env`. */
export interface Platform {
  env: Env;
  keys: Keys;
  /** Where members reach the app, without a trailing slash. */
  publicUrl: string;
}

/** What plain HTTP routes (files, streams, callbacks) are given. */
export interface RouteContext {
  db: Db;
  authenticate: Authenticate;
}

/** Demo history. In a fresh database the steps of all modules run, oldest first, at their own time. */
export interface DemoStep {
  id: string;
  /** At least 1, so that today's limits start unused. */
  daysAgo: number;
  /** In Bangkok, as `18:30`. */
  time: string;
  run(tx: Tx): Promise<unknown>;
  /** Not history but set-up, such as a login, which a demo that was made earlier gets too. */
  isSetUp?: true;
}

/** Everything that a library contributes to the server. */
export interface ServerModule {
  name: string;
  migrations?: Migrations;
  calls?: readonly Handler[];
  routes?(app: FastifyInstance, context: RouteContext): void | Promise<void>;
  downloads?: readonly Download[];
  workers?: readonly Worker[];
  /** What it adds to a shared library's transactions, such as `checkOutflows`. */
  extensions?: readonly Extension[];
  settings?: readonly Setting[];
  /** What must hold between settings. A change that would break one is refused. */
  settingRules?: readonly SettingRule[];
  /** Runs at every start, after the migrations, for a change to stored data that needs the keys. */
  upgrade?(db: Db): Promise<unknown>;
  authenticators?: Authenticators;
  publicConfig?: Partial<Pick<PublicConfig, 'line'>>;
  demo?: readonly DemoStep[];
  /** For the sandbox's button: ends each safety delay that is running, as if it had passed. */
  skipWaits?(db: Db): Promise<unknown>;
  /** Required of every module with a table that names a member. */
  personalData?: PersonalData;
  /** Every column that holds what `keys.encrypt` gave, for `krapao rotate-keys` to move. */
  sealed?: SealedColumns;
  gauges?: readonly DatabaseGauge[];
  /** Describes each broken invariant. `krapao audit` and the end of every test file run it. */
  audit?(db: Queryable): Promise<string[]>;
}

/** What the sandbox's bundle exports to `krapao demo`. */
export type CreateSandbox = (options: {
  baseUrl: string;
  env: Env;
  skipWaits(db: Db): Promise<void>;
}) => {
  env: Env;
  modules: ServerModule[];
};
