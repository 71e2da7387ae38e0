import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import {
  refusalOfReply,
  requestOutcome,
  type Call,
  type CallInput,
  type CallOutput,
  type Reply,
} from '@krapao/protocol';
import type { Dice } from './dice';
import type { World } from './world';

export type Ask = <C extends Call>(
  caller: { token: string },
  call: C,
  input: CallInput<C>,
) => Promise<CallOutput<C>>;

const PASSING = ['busy', 'server_error', 'still_working', 'rate_limited', 'provider_unavailable'];
const PATIENCE_MS = 180_000;
const succeeded = (reply: Reply): boolean => reply.status_code === '200';

/** Calls as a phone on a bad network does: twice at once, or again when no reply came. */
export function clientOf({ cluster, database, faults, problems }: World, dice: Dice): Ask {
  return async ({ token }, call, input) => {
    const idempotencyKey = randomUUID();
    let attempts = 0;

    async function untilAnswered(path: string, payload: unknown): Promise<Reply> {
      for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(200)) {
        attempts++;
        const sentAt = Date.now();
        const options = { token, idempotencyKey };
        const reply = await cluster
          .anyReplica()
          .send(path, payload, options)
          .catch(() => undefined);
        if (reply && !PASSING.includes(reply.code ?? '')) return reply;
        faults.add(reply?.code ?? 'no connection');
        if (reply?.code === 'server_error' && !database.wasDownSince(sentAt))
          problems.push(`${path} failed while the database was up.`);
      }
      throw new Error(`${path} was never answered.`);
    }

    const send = (): Promise<Reply> => untilAnswered(call.path, input);
    const askOutcome = async (): Promise<{ done: boolean; result: unknown }> =>
      (await untilAnswered(requestOutcome.path, { idempotencyKey })).data as never;
    const canAsk = call.movesValue && call.access === 'member';
    const mishap = call.movesValue ? dice.between(1, 25) : 0;

    const sent = [send()];
    let outcome: Awaited<ReturnType<typeof askOutcome>> | undefined;
    if (mishap === 1) {
      faults.add('double tap');
      sent.push(send());
    } else if (mishap === 2 || (mishap === 3 && canAsk)) {
      // The phone gives up on the first request at any point on its way.
      await sleep(dice.between(0, 200));
      faults.add(mishap === 2 ? 'lost reply, sent again' : 'lost reply, asked after');
      if (mishap === 2) sent.push(send());
      else outcome = await askOutcome();
    }
    const replies = await Promise.all(sent);
    // A request whose connection broke may have been carried out, though its repeat was refused.
    if (canAsk && attempts > 1 && !replies.some(succeeded)) outcome ??= await askOutcome();

    const results = replies.filter(succeeded).map(({ data }) => data);
    if (outcome?.done === false && results.length > 0)
      problems.push(`${call.path} was carried out after its key was withdrawn.`);
    if (outcome?.done) results.push(outcome.result);
    if (results.some((result) => !isDeepStrictEqual(result, results[0])))
      problems.push(`${call.path} gave different results for one key: ${JSON.stringify(results)}`);
    if (results.length === 0) throw refusalOfReply(replies[0] as Reply);
    return results[0] as CallOutput<typeof call>;
  };
}
