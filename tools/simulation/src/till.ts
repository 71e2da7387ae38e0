import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { askMerchantApi } from '@krapao/pos/testing';
import { Refusal } from '@krapao/protocol';
import type { Dice } from './dice';
import type { World } from './world';

export type AskAsTill = <Answer>(path: `/${string}`, input?: object) => Promise<Answer>;

const PATIENCE_MS = 180_000;

/** Posts to the merchant API as a till on a bad network does: now and then twice at once, and until it is answered. */
export function tillOf(
  { cluster, database, faults, problems }: World,
  dice: Dice,
  key: string,
): AskAsTill {
  return async <Answer>(path: `/${string}`, input = {}): Promise<Answer> => {
    const idempotencyKey = randomUUID();

    async function untilAnswered(): Promise<Answer> {
      for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(200)) {
        const sentAt = Date.now();
        const { url } = cluster.anyReplica();
        const reply = await askMerchantApi(
          { url, key },
          `POST ${path}`,
          input,
          idempotencyKey,
        ).catch(() => undefined);
        if (reply?.status === 200) return reply.body as Answer;
        const code = String(reply?.body.code ?? 'no connection');
        if (reply && reply.status < 500)
          throw new Refusal({ status: reply.status, code, scope: 'pos', message: code });
        faults.add(code);
        if (code === 'server_error' && !database.wasDownSince(sentAt))
          problems.push(`${path} failed while the database was up.`);
      }
      throw new Error(`${path} was never answered.`);
    }

    const [first, twin] = await Promise.all([
      untilAnswered(),
      dice.between(1, 4) === 1 && untilAnswered(),
    ]);
    if (twin && !isDeepStrictEqual(first, twin))
      problems.push(`${path} gave different results for one key.`);
    return first;
  };
}
