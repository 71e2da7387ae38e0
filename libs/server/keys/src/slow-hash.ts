import { Line } from '@krapao/load';
import { hash, verify } from '@node-rs/argon2';

// Argon2id is the library's default algorithm.
const STRENGTH = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

// Half of Node's thread pool. Every request needs the rest, to check its envelope.
const hashing = new Line({ atOnce: 2 });

/** For a PIN or password. It may wait its turn, so a request never calls it inside a transaction. */
export const slowHash = (value: string, pepper: Buffer): Promise<string> =>
  hashing.run(() => hash(value, { ...STRENGTH, secret: pepper }));

export const matchesSlowHash = (stored: string, value: string, pepper: Buffer): Promise<boolean> =>
  hashing.run(() => verify(stored, value, { secret: pepper }));
