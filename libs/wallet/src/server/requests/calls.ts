import type { Queryable } from '@krapao/db';
import { handle, handleOnce, type Handler, withinLimit } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { verifyPin } from '@krapao/member/server';
import { cancelShares, createRequest, getRequest, listRequests, payShare } from '../../contract';
import { walletErrors } from '../../contract/errors';
import {
  divideDish,
  getScannedReceipt,
  type ScannedReceipt,
  splitReceipt,
  tickDishes,
} from '../../contract/receipt-calls';
import { announceTransfer } from '../transfer/announce-transfer';
import { openRequest } from './create-request';
import { openReceipt, setPortions, setTicks } from './dishes';
import { pageOfRequests, viewRequest } from './read-requests';
import { settleShare, withdrawShares } from './settle-share';

const NEW_REQUESTS = { name: 'wallet.requests', max: 50, windowSeconds: 86_400 };

/** What AI read from a receipt of that member's. Without this port, a receipt is typed. */
export type FindScan = (
  db: Queryable,
  keys: Keys,
  memberId: string,
  scanId: string,
) => Promise<ScannedReceipt | undefined>;

export const requestCalls = (keys: Keys, findScan?: FindScan): Handler[] => [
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

  handle(getScannedReceipt, async ({ db, caller, input }) => {
    const scan = await findScan?.(db, keys, caller.memberId, input.scanId);
    if (!scan) throw walletErrors.refusal('scan_not_found');
    return scan;
  }),

  handle(splitReceipt, async ({ db, caller: { memberId }, input }) => ({
    requestId: await withinLimit(db, [memberId, NEW_REQUESTS], () =>
      db.transaction((tx) => openReceipt(tx, memberId, input)),
    ),
  })),

  handle(tickDishes, ({ db, caller, input }) =>
    db.transaction((tx) => setTicks(tx, caller.memberId, input)),
  ),

  handle(divideDish, async ({ db, caller, input }) => {
    await db.transaction((tx) => setPortions(tx, caller.memberId, input));
    return {};
  }),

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
