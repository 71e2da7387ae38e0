import { countAgainstLimit, handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { beginLiveness, createLivenessLink, finishLiveness, getLiveness } from '../../contract';
import { readCase } from '../records';
import { createLink, recordTurns, spendLink } from './record-turns';

const LINKS = { name: 'liveness-links', max: 30, windowSeconds: 3600 };

export function livenessCalls(keys: Keys): Handler[] {
  return [
    handle(createLivenessLink, async ({ db, caller: { memberId } }) => {
      await countAgainstLimit(db, `member:${memberId}`, LINKS);
      return { token: await db.transaction((tx) => createLink(tx, keys, memberId)) };
    }),
    handle(beginLiveness, ({ db, input }) => spendLink(db, keys, input.token)),
    handle(finishLiveness, async ({ db, input: { pass, frames } }) => {
      await db.transaction((tx) => recordTurns(tx, keys, pass, frames));
      return {};
    }),
    handle(getLiveness, async ({ db, caller }) => ({
      recorded: (await readCase(db, caller.memberId)).frames !== null,
    })),
  ];
}
