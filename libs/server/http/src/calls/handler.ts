import type { Db, Tx } from '@krapao/db';
import type { Call, CallOutput, ParsedInput } from '@krapao/protocol';
import type { CallerByAccess } from '../caller';
import { runOnce } from './idempotency';

export interface CallRequest<C extends Call> {
  db: Db;
  input: ParsedInput<C>;
  caller: CallerByAccess[C['access']];
}

export interface Handler {
  call: Call;
  /** Gives the reply's `data`, stripped of whatever the contract does not name. */
  run(request: CallRequest<Call>, idempotencyKey: string | undefined): Promise<unknown>;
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
 * `prepare` runs outside any transaction: it is for the PIN check, whose count of failures must
 * outlive a refusal, and for asking providers. `commit` shares one transaction with the key.
 */
export function handleOnce<
  C extends Call & { movesValue: true; access: 'member' | 'staff' },
  Prepared,
>(
  call: C,
  steps: {
    prepare?(request: CallRequest<C>): Promise<Prepared>;
    commit(tx: Tx, request: Omit<CallRequest<C>, 'db'>, prepared: Prepared): Promise<CallOutput<C>>;
  },
): Handler {
  return {
    call,
    run(untyped, key) {
      const request = untyped as CallRequest<C>;
      const claim = { caller: request.caller, key, path: call.path, input: request.input };
      return runOnce(request.db, claim, async () => {
        const prepared = (await steps.prepare?.(request)) as Prepared;
        return async (tx) => call.output.parse(await steps.commit(tx, request, prepared));
      });
    },
  };
}
