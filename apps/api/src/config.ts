import { resolve } from 'node:path';
import { readEnv, type Env, type Platform } from '@krapao/http';
import { createKeys, type Keys } from '@krapao/keys';
import * as z from 'zod/mini';

const MIN_SECRET_LENGTH = 32;
export const DEMO_MARK = 'krapao-demo-only';

/** Public, like everything in this file. `krapao serve` refuses them. */
export const DEMO_SECRETS = {
  APP_KEY: `${DEMO_MARK}-app-key-0000000000`,
  SERVER_SECRET: `${DEMO_MARK}-server-secret-0000`,
  ENCRYPTION_KEYS: `${DEMO_MARK}-encryption-key-000`,
};

const secret = z
  .string()
  .check(z.minLength(MIN_SECRET_LENGTH, `must be at least ${MIN_SECRET_LENGTH} characters`));
const origin = z.pipe(
  z.url({ protocol: /^https?$/ }),
  z.transform((url) => url.replace(/\/+$/, '')),
);

const between = (min: number, max: number): z.ZodMiniType<number> =>
  z.coerce.number().check(z.int(), z.minimum(min), z.maximum(max));
const listOf = (item: z.ZodMiniType<string, string>): z.ZodMiniType<string[]> =>
  z.pipe(
    z.pipe(
      z.string(),
      z.transform((list) => list.split(',').map((one) => one.trim())),
    ),
    z.array(item),
  );
const proxy = z.union(
  [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.enum(['loopback', 'linklocal', 'uniquelocal'])],
  'must be addresses or ranges, such as 10.0.0.0/8',
);
const proxies = z.pipe(
  listOf(proxy.check(z.refine((range) => !range.endsWith('/0'), 'must not trust every address'))),
  z.transform((list) => list.join()),
);

const postgresUrl = z.url({ protocol: /^postgres(ql)?$/, error: 'must be a postgres:// URL' });

const LOCATION = {
  PORT: z._default(between(1, 65_535), 4200),
  DATA_DIR: z._default(z.string(), '.data'),
  DATABASE_URL: z.optional(postgresUrl),
  DATABASE_DIRECT_URL: z.optional(postgresUrl),
  DATABASE_POOL_SIZE: z._default(between(2, 500), 10),
};

const SECRETS = { SERVER_SECRET: secret, ENCRYPTION_KEYS: listOf(secret) };

const SERVER = {
  ...LOCATION,
  ...SECRETS,
  HOST: z._default(z.string(), '0.0.0.0'),
  PUBLIC_URL: origin,
  API_BASE_URL: z._default(origin, ''),
  PRODUCT: z._default(
    z.string().check(z.regex(/^[a-z][a-z0-9]*$/, 'use lowercase letters and digits')),
    'krapao',
  ),
  TRUST_PROXY: z.optional(proxies),
  METRICS_PORT: z.optional(between(1, 65_535)),
  METRICS_HOST: z._default(z.string(), '127.0.0.1'),
  DRAIN_SECONDS: z._default(between(0, 300), 5),
  JOB_GRACE_SECONDS: z._default(between(0, 86_400), 120),
  LOG_LEVEL: z._default(z.enum(['debug', 'info', 'warn', 'error', 'silent']), 'info'),
  APP_KEY: secret,
};

export type Location = z.output<z.ZodMiniObject<typeof LOCATION>>;
type Secrets = z.output<z.ZodMiniObject<typeof SECRETS>>;
export type Config = z.output<z.ZodMiniObject<typeof SERVER>>;

export function readLocation(env: Env): Location {
  const location = readEnv(env, LOCATION);
  return { ...location, DATA_DIR: resolve(location.DATA_DIR) };
}

export function readConfig(env: Env): Config {
  return { ...readEnv(env, SERVER), ...readLocation(env) };
}

export function readOwnerUrl(env: Env): string | undefined {
  return readEnv(env, { DATABASE_OWNER_URL: z.optional(postgresUrl) }).DATABASE_OWNER_URL;
}

export function readSecrets(env: Env): Secrets {
  return readEnv(env, SECRETS);
}

export function keysOf(config: Secrets): Keys {
  return createKeys({ serverSecret: config.SERVER_SECRET, encryptionKeys: config.ENCRYPTION_KEYS });
}

export function platformOf(config: Config, env: Env): Platform {
  return { env, keys: keysOf(config), publicUrl: config.PUBLIC_URL };
}
