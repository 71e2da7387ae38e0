import { handle, handleOnce, type Handler, withinLimit } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { verifyPin } from '@krapao/member/server';
import { cancelShares, createRequest, getRequest, listRequests, payShare } from '../../contract';
import { announceTransfer } from '../transfer/announce-transfer';
import { openRequest } from './create-request';
import { pageOfRequests, viewRequest } from './read-requests';
import { settleShare, withdrawShares } from './settle-share';

const NEW_REQUESTS = { name: 'wallet.requests', max: 50, windowSeconds: 86_400 };

export const requestCalls = (keys: Keys): Handler[] => [
  handle(listRequests, ({ db, caller, input }) =>
    pageOfRequests(db, caller.memberId, input.cursor),
  ),
  handle(getRequest, ({ db, caller, input }) =>
    viewRequest(db, keys, input.requestId, caller.memberId),
  ),

  handle(createRequest, async ({ db, caller: { memberId }, input }) => ({
    requestId: await withinLimit(db, [memberId, NEW_REQUESTS], () =>
      db.transaction((tx) => openRequest(tx, memberId, input)),
    ),
  })),

  handleOnce(payShare, {
    prepare: ({ db, caller, input }) => verifyPin(db, keys, caller.memberId, input.pinCode),
    async commit(tx, { caller, input }) {
      const receipt = await settleShare(tx, caller.memberId, input);
      await announceTransfer(tx, receipt);
      return { transactionId: receipt.transactionId };
    },
  }),

  handle(cancelShares, async ({ db, caller, input }) => {
    await db.transaction((tx) => withdrawShares(tx, caller.memberId, input));
    return {};
  }),
];
