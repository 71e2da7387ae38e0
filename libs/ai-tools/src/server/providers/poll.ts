import { setTimeout } from 'node:timers/promises';
import { verdictOf, type CodeTable } from '@krapao/http';
import { Refusal } from '@krapao/protocol';
import { aiErrors } from '../../contract';

/** Two minutes, at the pace of a video. */
const FAILURES_IN_AN_OUTAGE = 24;
const FAILURES_OTHERWISE = 4;

/** No reply, a 429 or a 5xx. */
function isOutage(error: unknown): boolean {
  if (!(error instanceof Refusal)) return true;
  const status = Number(error.details.status);
  return status === 429 || status >= 500;
}

/** Asks until there is an answer. The work is already paid for and asking is free, so a failure is retried. */
export async function poll<Answer>(
  ask: () => Promise<Answer | undefined>,
  everyMs: number,
  signal: AbortSignal,
  firstAfterMs = everyMs,
): Promise<Answer> {
  for (let failures = 0, waitMs = firstAfterMs; ; waitMs = everyMs) {
    await setTimeout(waitMs, undefined, { signal });
    try {
      const answer = await ask();
      if (answer !== undefined) return answer;
      failures = 0;
    } catch (error) {
      if (++failures >= (isOutage(error) ? FAILURES_IN_AN_OUTAGE : FAILURES_OTHERWISE)) throw error;
    }
  }
}

/** For `ask`. A status that is not listed counts as a failure to answer, and is asked about again. */
export function hasEnded(statuses: CodeTable, status: string): boolean {
  const verdict = verdictOf(statuses, status);
  if (verdict === 'unknown') throw aiErrors.refusal('provider_failed');
  return verdict !== 'pending';
}
