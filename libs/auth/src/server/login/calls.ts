import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { endSession } from '@krapao/member/server';
import { getStanding, login, logout } from '../../contract';
import { logIn } from './log-in';
import { readStanding } from './read-standing';

export function loginCalls(keys: Keys): Handler[] {
  return [
    handle(login, async ({ db, caller, input }) => ({
      token: await logIn(db, keys, caller, input.pinCode),
    })),
    handle(logout, async ({ db, caller }) => {
      await endSession(db, caller.sessionId);
      return {};
    }),
    handle(getStanding, async ({ db, caller }) => ({
      member: caller.memberId ? await readStanding(db, caller.memberId) : null,
    })),
  ];
}
