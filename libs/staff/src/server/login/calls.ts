import { onlyRow } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { eq } from 'drizzle-orm';
import {
  acceptInvitation,
  changeStaffPassword,
  getMe,
  readInvitation,
  staffLogin,
  staffLogout,
} from '../../contract';
import { accounts } from '../schema';
import { changePassword } from './change-password';
import { throttled } from './guesses';
import { enrol, requireInvited } from './invitations';
import { logIn } from './log-in';
import { endSession } from './sessions';
import { openTotpKey, totpUri } from './totp';

export function loginCalls(keys: Keys): Handler[] {
  return [
    handle(staffLogin, async ({ db, input }) => ({
      token: await throttled(db, input.username, () => logIn(db, keys, input)),
    })),
    handle(staffLogout, async ({ db, caller }) => {
      await endSession(db, caller.sessionId);
      return {};
    }),
    handle(getMe, async ({ db, caller }) =>
      onlyRow(await db.select().from(accounts).where(eq(accounts.id, caller.staffId))),
    ),
    handle(changeStaffPassword, async ({ db, caller, input }) => {
      await changePassword(db, keys, caller, input);
      return {};
    }),
    handle(readInvitation, async ({ db, input }) => {
      const account = await requireInvited(db, keys, input);
      const totpKey = openTotpKey(keys, account.totpKey);
      return { username: account.username, totpKey, totpUri: totpUri(totpKey, account.username) };
    }),
    handle(acceptInvitation, async ({ db, input }) => ({ token: await enrol(db, keys, input) })),
  ];
}
