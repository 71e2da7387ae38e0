import type { Queryable } from '@krapao/db';
import type { Env } from './env';

const TIMEOUT_MS = 10_000;

/** Says what it found, or rejects with the cause. `db` is given when the database is usable. */
export type ServiceCheck = (db?: Queryable) => Promise<string>;

/**
 * Something that a library connects to. It stands apart from the library's module, which cannot be
 * built from bad variables, so that `krapao serve` can name the faults of all services at once.
 */
export interface OutsideService {
  /** As `krapao doctor` takes it. */
  name: string;
  /** The variable that turns it on. */
  variable: string;
  /** Ends the sentence "<variable> is not set, so …". */
  without: string;
  /**
   * Reads the variables as the adapter does, with the same `ConfigError`. The check, which is
   * missing while the service is off, sends nobody a message and moves no money.
   */
  connect(env: Env): ServiceCheck | undefined;
  /** Of a service that moves money: the address in use, also where that is the default. */
  moneyUrl?(env: Env): string | undefined;
}

/** A GET for a check. Its errors never quote a header, since that is where the key is. */
export async function probe<Body>(url: string, headers?: Record<string, string>): Promise<Body> {
  const { host } = new URL(url);
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(url, { headers, signal, redirect: 'error' }).catch(
    ({ cause }: Error) => Promise.reject(new Error(`${host} did not answer.`, { cause })),
  );
  const body: unknown = await response.json().catch(() => undefined);
  if (response.ok && body) return body as Body;
  const verb = [401, 403].includes(response.status) ? 'refused the key' : 'gave no usable answer';
  throw new Error(`${host} ${verb} (HTTP ${response.status}).`);
}
