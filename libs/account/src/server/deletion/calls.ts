import { handle, type Handler, type ServerModule } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { verifyPin } from '@krapao/member/server';
import { accountErrors, deleteAccount, DELETION_WORD, listDeletionBlockers } from '../../contract';
import { findBlockers } from './blockers';
import { deauthoriseLine } from './deauthorise';
import { deleteMember } from './delete-member';

export function deletionCalls(keys: Keys, allModules: () => readonly ServerModule[]): Handler[] {
  return [
    handle(listDeletionBlockers, ({ db, caller }) =>
      findBlockers(db, allModules(), caller.memberId),
    ),
    handle(deleteAccount, async ({ db, caller, input }) => {
      if (input.confirmation !== DELETION_WORD)
        throw accountErrors.refusal('deletion_not_confirmed');
      await verifyPin(db, keys, caller.memberId, input.pinCode);
      await db.transaction(async (tx) => {
        await deleteMember(tx, allModules(), caller.memberId);
        if (input.lineAccessToken) await deauthoriseLine(tx, keys, input.lineAccessToken);
      });
      return {};
    }),
  ];
}
