import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { setPassword, verifyPassword, verifyPin } from '@krapao/member/server';
import { moveMembership, moveWithNewPassword } from '../../contract';
import { requireNoPassword } from '../password/require-no-password';
import { requireStrongPassword } from '../strength';
import { bindingTransaction } from './binding-transaction';
import { requireVisitor } from './mobile-proof';
import { moveToLineAccount, requireMovable } from './move-to-line-account';

/** The OTP comes first, so a stranger can neither learn of a member nor use up their tries. */
export function moveCalls(keys: Keys): Handler[] {
  return [
    handle(moveMembership, async ({ db, caller, input }) => {
      const visitor = await requireVisitor(db, keys, caller, input.mobileProof);
      const { id } = await requireMovable(db, keys, visitor);
      await verifyPassword(db, keys, id, input.password);
      await bindingTransaction(db, keys, visitor, (tx) => moveToLineAccount(tx, id, visitor));
      return {};
    }),
    handle(moveWithNewPassword, async ({ db, caller, input }) => {
      const visitor = await requireVisitor(db, keys, caller, input.mobileProof);
      const { id } = await requireMovable(db, keys, visitor);
      await requireNoPassword(db, id);
      requireStrongPassword(input.newPassword);
      await verifyPin(db, keys, id, input.pinCode);
      await bindingTransaction(db, keys, visitor, async (tx) => {
        await moveToLineAccount(tx, id, visitor);
        await setPassword(tx, keys, id, input.newPassword);
      });
      return {};
    }),
  ];
}
