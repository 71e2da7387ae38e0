import type { Db, Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import type { Call, CallOutput, ParsedInput } from '@krapao/protocol';
import type { CallerByAccess, MemberCaller } from '../caller';
import { identityOf } from './authenticate';
import { runOnce } from './idempotency';

export interface CallRequest<C extends Call> {
  db: Db;
  input: ParsedInput<C>;
  caller: C extends { knowsMember: true } ? MemberCaller | null : CallerByAccess[C['access']];
}

export interface Handler {
  call: Call;
  contendsFor?(input: unknown): string[];
  /** Gives the reply's `data`, stripped of whatever the contract does not name. */
  run(request: CallRequest<Call>, once: { key: string | undefined; keys: Keys }): Promise<unknown>;
}

export function handle<C extends Call & { movesValue?: never }>(
  call: C,
  run: (request: CallRequest<C>) => Promise<CallOutput<C>>,
): Handler {
  return { call, run: async (request) => call.output.parse(await run(request as CallRequest<C>)) };
}

/**
 * Handles a call that moves value, once per idempotency key.
 *
 * `prepare` runs outside any transaction, and once for each twin request. It is for checks such as
 * the PIN's, whose count of failures must outlive a refusal, and must cause nothing else. `commit`
 * shares one transaction with the key: it queues a job for whatever a provider has to do.
 */
export function handleOnce<
  C extends Call & { movesValue: true; access: 'member' | 'staff' },
  Prepared,
>(
  call: C,
  steps: {
    /** Names the rows that a crowd may want at once. It then waits its turn without a connection. */
    contendsFor?(input: ParsedInput<C>): string[];
    prepare?(request: CallRequest<C>): Promise<Prepared>;
    commit(tx: Tx, request: Omit<CallRequest<C>, 'db'>, prepared: Prepared): Promise<CallOutput<C>>;
    /** After a failure has rolled everything back. */
    onFailure?(request: CallRequest<C>, error: unknown): Promise<void>;
  },
): Handler {
  return {
    call,
    contendsFor: steps.contendsFor,
    run(untyped, once) {
      const request = untyped as CallRequest<C>;
      const claim = {
        ...once,
        owner: identityOf(request.caller),
        path: call.path,
        input: request.input,
      };
      return runOnce(request.db, claim, async () => {
        const prepared = (await steps.prepare?.(request)) as Prepared;
        return async (tx) => call.output.parse(await steps.commit(tx, request, prepared));
      }).catch(async (error: unknown) => {
        await steps.onFailure?.(request, error);
        throw error;
      });
    },
  };
}
