import { execFile } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { promisify } from 'node:util';
import { createDb, type Db, openPostgres } from '@krapao/db';
import { createKeys, type Keys, randomToken } from '@krapao/keys';
import {
  type Failover,
  startFailover,
  startPostgres,
  startS3,
  type TestPostgres,
} from '@krapao/testing';
import { type Providers, startProviders } from './providers';
import { KRAPAO, type Replica, startReplica } from './replica';

export interface Cluster {
  postgres: TestPostgres;
  /** Stands between the replicas and PostgreSQL, if it was asked for. */
  failover?: Failover;
  db: Db;
  keys: Keys;
  providers: Providers;
  replicas: Replica[];
  anyReplica(): Replica;
  /** Another `krapao` command, with the replicas' settings. It throws if that fails. */
  run(...args: string[]): Promise<unknown>;
  stop(): Promise<void>;
}

/** The production layout on loopback: replicas that start together, on PostgreSQL and S3. */
export async function startCluster(
  size: number,
  { canFailOver = false, countsStatements = false } = {},
): Promise<Cluster> {
  const replicas: Replica[] = [];
  const anyReplica = (): Replica => replicas[randomInt(replicas.length)] as Replica;
  const [postgres, s3, providers] = await Promise.all([
    startPostgres({ durable: true, countsStatements }),
    startS3(),
    startProviders(() => anyReplica().url),
  ]);
  const failover = canFailOver ? await startFailover(postgres.url) : undefined;
  const SERVER_SECRET = randomToken();
  const ENCRYPTION_KEYS = randomToken();
  const env = {
    ...providers.env,
    ...s3.env,
    SERVER_SECRET,
    ENCRYPTION_KEYS,
    APP_KEY: randomToken(),
    DATABASE_URL: (failover ?? postgres).url,
    HOST: '127.0.0.1',
    LOG_LEVEL: 'warn',
    PUBLIC_URL: 'https://krapao.example',
    LIFF_ID: '1234567890-cluster',
    // As the Dockerfile sets them.
    MALLOC_ARENA_MAX: '2',
    MALLOC_MMAP_THRESHOLD_: '131072',
  };
  const db = createDb(openPostgres(postgres.url));

  let stopping: Promise<void> | undefined;
  const stop = (): Promise<void> => (stopping ??= stopAll());
  async function stopAll(): Promise<void> {
    await Promise.allSettled(replicas.map((replica) => replica.kill()));
    failover?.stop();
    await db.close();
    await Promise.all([postgres.stop(), s3.stop(), providers.stop()]);
  }

  // PostgreSQL is no child of ours, so it would stay behind.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void stop().finally(() => process.exit(1)));

  try {
    replicas.push(...(await Promise.all(Array.from({ length: size }, () => startReplica(env)))));
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    postgres,
    failover,
    db,
    providers,
    replicas,
    anyReplica,
    stop,
    keys: createKeys({ serverSecret: SERVER_SECRET, encryptionKeys: [ENCRYPTION_KEYS] }),
    run: (...args) => promisify(execFile)(process.execPath, [KRAPAO, ...args], { env }),
  };
}
