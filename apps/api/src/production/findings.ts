import type { Queryable } from '@krapao/db';
import { ConfigError, type Env, type OutsideService } from '@krapao/http';

const PATIENCE_SECONDS = 40;

export interface Finding {
  name: string;
  status: 'ok' | 'off' | 'warn' | 'FAIL';
  text: string;
}

/** With its causes, since an adapter's own error is worded for members. */
function describe(error: unknown): string {
  if (error instanceof ConfigError) return `${error.problems.join('; ')}.`;
  if (!(error instanceof Error)) return String(error);
  const { message, code, cause } = error as NodeJS.ErrnoException;
  // Node's word on a malformed header quotes it, and that is where the keys are.
  const own = error instanceof TypeError ? '' : message || code;
  const why = cause ? describe(cause) : '';
  return own && why ? `${own.replace(/\.$/, '')}: ${why}` : own || why || 'It could not be asked.';
}

/** Whatever the check does, hanging included, the result is a finding. */
export async function findingOf(
  name: string,
  check: () => Promise<Omit<Finding, 'name'>>,
): Promise<Finding> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    const error = new Error(`No answer in ${PATIENCE_SECONDS} seconds.`);
    timer = setTimeout(reject, PATIENCE_SECONDS * 1000, error);
  });
  try {
    return { name, ...(await Promise.race([check(), late])) };
  } catch (error) {
    return { name, status: 'FAIL', text: describe(error) };
  } finally {
    clearTimeout(timer);
  }
}

export function checkService(service: OutsideService, env: Env, db?: Queryable): Promise<Finding> {
  return findingOf(service.name, async () => {
    const check = service.connect(env);
    if (check) return { status: 'ok', text: await check(db) };
    return { status: 'off', text: `${service.variable} is not set.` };
  });
}
