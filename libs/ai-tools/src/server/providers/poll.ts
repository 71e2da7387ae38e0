import { setTimeout } from 'node:timers/promises';

const FAILURES_IN_A_ROW = 4;

/** Asks until there is an answer. The work is already paid for and asking is free, so a failure is retried. */
export async function poll<Answer>(
  ask: () => Promise<Answer | undefined>,
  everyMs: number,
  signal: AbortSignal,
): Promise<Answer> {
  for (let failures = 0; ;) {
    await setTimeout(everyMs, undefined, { signal });
    try {
      const answer = await ask();
      if (answer !== undefined) return answer;
      failures = 0;
    } catch (error) {
      if (++failures === FAILURES_IN_A_ROW) throw error;
    }
  }
}
