import type { Db } from '@krapao/db';
import { handle, handleOnce, type Handler, type MemberCaller } from '@krapao/http';
import { verifyPin } from '@krapao/member/server';
import { cleanTyped } from '@krapao/thai';
import {
  agreeToRefund,
  careErrors,
  disputeSale,
  getReportOptions,
  reportScam,
} from '../../contract';
import { findClaim, idOf, lockCase, numberOf } from '../cases/rows';
import type { Context } from '../ports';
import { refundDisputed } from './disputes';
import { findClaimCase, openClaim } from './open-claim';
import { findReportable } from './reportable';

/** As it is read from a slip, or typed. */
const cleanReference = (typed: string): string =>
  cleanTyped(typed).replace(/[ -]/g, '').toUpperCase();

export function claimCalls(context: Context): Handler[] {
  const prepare = ({
    db,
    caller,
    input,
  }: {
    db: Db;
    caller: MemberCaller;
    input: { pinCode: string };
  }): Promise<unknown> => verifyPin(db, context.keys, caller.memberId, input.pinCode);

  return [
    handle(getReportOptions, async ({ db, caller: { memberId }, input }) => {
      const transactionId = cleanReference(input.transactionId);
      const earlier = await findClaimCase(db, memberId, transactionId);
      const paid = await findReportable(db, context, memberId, transactionId);
      return {
        claim: !earlier && paid?.isInTime ? paid : null,
        caseId: earlier ? numberOf(earlier) : null,
      };
    }),

    handleOnce(reportScam, {
      prepare,
      commit: (tx, { caller: { memberId }, input: { transactionId, text } }) =>
        openClaim(tx, context, {
          kind: 'scam',
          memberId,
          text,
          transactionId: cleanReference(transactionId),
        }),
    }),

    handleOnce(disputeSale, {
      prepare,
      commit: (tx, { caller: { memberId }, input: { transactionId, text } }) =>
        openClaim(tx, context, {
          kind: 'dispute',
          memberId,
          text,
          transactionId: cleanReference(transactionId),
        }),
    }),

    handleOnce(agreeToRefund, {
      prepare,
      async commit(tx, { caller, input }) {
        const id = idOf(input.caseId);
        const claim = await findClaim(tx, { id });
        if (!claim?.answerBy || claim.respondentId !== caller.memberId)
          throw careErrors.refusal('case_not_found');
        const found = await lockCase(tx, id);
        if (found.status !== 'open') throw careErrors.refusal('case_closed');
        await refundDisputed(tx, context, found, { mayAdvance: false });
        return {};
      },
    }),
  ];
}
