import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import {
  findMember,
  hashPassword,
  requireStrongPassword,
  setPassword,
  startRecovery,
  verifyPassword,
  verifyPin,
} from '@krapao/member/server';
import {
  authErrors,
  claimRecycledNumber,
  moveMembership,
  moveWithNewPassword,
} from '../../contract';
import { requireNoPassword } from '../password/require-no-password';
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
    handle(claimRecycledNumber, async ({ db, caller, input }) => {
      const { mobile } = await requireVisitor(db, keys, caller, input.mobileProof);
      const member = await findMember(db, { mobile });
      if (!member) throw authErrors.refusal('not_a_member');
      const dueAt = await db.transaction((tx) =>
        startRecovery(tx, { memberId: member.id, kind: 'recycled_number' }),
      );
      return { freeAt: dueAt.toISOString() };
    }),

    handle(moveWithNewPassword, async ({ db, caller, input }) => {
      const visitor = await requireVisitor(db, keys, caller, input.mobileProof);
      const { id } = await requireMovable(db, keys, visitor);
      await requireNoPassword(db, id);
      await requireStrongPassword(input.newPassword);
      await verifyPin(db, keys, id, input.pinCode);
      const password = await hashPassword(keys, input.newPassword);
      await bindingTransaction(db, keys, visitor, async (tx) => {
        await moveToLineAccount(tx, id, visitor);
        await setPassword(tx, id, password);
      });
      return {};
    }),
  ];
}
