import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import {
  countOtherSessions,
  endSessions,
  objectToRecovery,
  openRecoveriesOf,
  readCoolingOff,
  readSecurityTrail,
  recordSecurityEvent,
  requireMember,
  verifyPassword,
} from '@krapao/member/server';
import { commonErrors } from '@krapao/protocol';
import { maskMobile } from '@krapao/thai';
import {
  endOtherSessions,
  getSecurity,
  listRecoveries,
  listSecurityEvents,
  objectTo,
  proveByPassword,
} from '../../contract';

export function securityCalls(keys: Keys): Handler[] {
  return [
    handle(getSecurity, async ({ db, caller }) => {
      const member = await requireMember(db, caller.memberId);
      return {
        otherSessions: await countOtherSessions(db, caller),
        coolingOff: await readCoolingOff(db, member),
        mobileNo: member.mobile ? maskMobile(member.mobile) : null,
      };
    }),

    handle(listSecurityEvents, async ({ db, caller, input }) =>
      readSecurityTrail(db, await requireMember(db, caller.memberId), input.cursor),
    ),

    handle(endOtherSessions, ({ db, caller: { memberId, sessionId } }) =>
      db.transaction(async (tx) => {
        await endSessions(tx, memberId, { except: sessionId });
        await recordSecurityEvent(tx, memberId, 'sessions_ended');
        return {};
      }),
    ),

    handle(proveByPassword, async ({ db, caller: { memberId }, input }) => {
      await verifyPassword(db, keys, memberId, input.password);
      await db.transaction((tx) => recordSecurityEvent(tx, memberId, 'password_check'));
      return {};
    }),

    handle(listRecoveries, async ({ db, caller: { memberId } }) =>
      memberId ? openRecoveriesOf(db, memberId) : [],
    ),

    handle(objectTo, async ({ db, caller: { memberId }, input }) => {
      if (!memberId) throw commonErrors.refusal('not_found');
      await db.transaction((tx) => objectToRecovery(tx, input.recoveryId, memberId));
      return {};
    }),
  ];
}
