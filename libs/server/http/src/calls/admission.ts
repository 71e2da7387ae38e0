import { type Deadlines, isLockTimeout, isStatementTimeout, withDeadlines } from '@krapao/db';
import { busy, type LineLimits, Lines } from '@krapao/load';
import { type Call, commonErrors, type Refusal } from '@krapao/protocol';
import type { FastifyReply } from 'fastify';

/** How much one replica takes on. docs/overload.md gives the reasons. */
export interface Capacity {
  /** For each call, so that a rush on one, or a slow provider behind it, holds up no other. */
  call: LineLimits;
  /** For each row that many want, which can serve only one at a time. */
  row: LineLimits;
  /** For each session's reads, and for its changes. */
  reads: LineLimits;
  changes: LineLimits;
  member: Deadlines;
  staff: Deadlines;
}

// The app gives up after 20 seconds.
const DEADLINES = { lockMs: 2000, silenceMs: 18_000 };

export const CAPACITY: Capacity = {
  call: { atOnce: 24, mostWaiting: 300, slowAfterMs: 1000 },
  row: { atOnce: 3, mostWaiting: 100, slowAfterMs: 2000 },
  reads: { atOnce: 8, mostWaiting: 200 },
  changes: { atOnce: 4, mostWaiting: 200 },
  member: DEADLINES,
  staff: { ...DEADLINES, statementMs: 15_000 },
};

interface Arrival {
  call: Call;
  /** Unchecked, since checking it is work for the database. */
  token: string | undefined;
  rows: readonly string[];
  /** Aborts when the caller has gone. */
  signal: AbortSignal;
}

export type Admit = <T>(arrival: Arrival, work: () => Promise<T>) => Promise<T>;

/** A request waits in these lines before it has cost the database anything. */
export function createAdmission(capacity: Capacity): Admit {
  const calls = new Lines(capacity.call);
  const hotRows = new Lines(capacity.row);
  const reads = new Lines(capacity.reads);
  const changes = new Lines(capacity.changes);

  return <T>({ call, token, rows, signal }: Arrival, work: () => Promise<T>) => {
    // The narrowest first, and rows in one order, so that no two wait for each other.
    const path: [Lines, string][] = [];
    if (token) path.push([call.readOnly ? reads : changes, token]);
    for (const row of [...new Set(rows)].sort()) path.push([hotRows, row]);
    path.push([calls, call.path]);

    function pass(step: number): Promise<T> {
      const next = path[step];
      if (next) return next[0].run(next[1], () => pass(step + 1), { signal });
      const deadlines = call.access === 'staff' ? capacity.staff : capacity.member;
      return withDeadlines(deadlines, work).catch((error: unknown) => {
        throw refusalOnceBegun(call, error) ?? error;
      });
    }
    return pass(0);
  };
}

function refusalOnceBegun(call: Call, error: unknown): Refusal | undefined {
  if (isStatementTimeout(error)) return commonErrors.refusal('too_slow');
  if (!isLockTimeout(error) && !commonErrors.is(error, 'busy')) return undefined;
  // Any other change may have committed an earlier step, so a person decides whether to repeat it.
  return call.readOnly || call.movesValue ? busy() : commonErrors.refusal('busy');
}

/** The reason is what the log and the metrics see. Nobody else is left to. */
export function whenCallerLeaves({ raw }: FastifyReply): AbortSignal {
  const gone = new AbortController();
  raw.once('close', () => raw.writableEnded || gone.abort(busy()));
  return gone.signal;
}
