import type { Db, Queryable } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { isShut, lockAccounts, setAccountStatus } from '@krapao/ledger';
import { verifyPin } from '@krapao/member/server';
import {
  freezeCard,
  getCard,
  openCard,
  revealCvv,
  unfreezeCard,
  walletErrors,
  type CardView,
} from '../../contract';
import { cvvOf } from './card-face';
import { requireCard } from './find-card';
import { issueCard } from './issue-card';
import { viewCard } from './view-card';

function setCardStatus(db: Db, memberId: string, status: 'open' | 'frozen'): Promise<CardView> {
  return db.transaction(async (tx) => {
    const [account] = await lockAccounts(tx, [(await requireCard(tx, memberId)).accountId]);
    if (isShut(account)) throw walletErrors.refusal('card_not_ready');
    await setAccountStatus(tx, account.id, status);
    return viewCard(tx, memberId);
  });
}

/** The port that says whether a member's identity is with an officer. */
export type IsUnderReview = (db: Queryable, memberId: string) => Promise<boolean>;

export function cardCalls(keys: Keys, isUnderReview?: IsUnderReview): Handler[] {
  return [
    handle(getCard, async ({ db, caller: { memberId } }) => {
      const card = await viewCard(db, memberId);
      const lacksIdentity = card.status === 'Unverified' || card.status === 'Suspended';
      return lacksIdentity && (await isUnderReview?.(db, memberId))
        ? { ...card, status: 'UnderReview' as const }
        : card;
    }),
    handle(openCard, async ({ db, caller }) => {
      await db.transaction((tx) => issueCard(tx, caller.memberId));
      return viewCard(db, caller.memberId);
    }),
    handle(freezeCard, ({ db, caller }) => setCardStatus(db, caller.memberId, 'frozen')),
    handle(unfreezeCard, async ({ db, caller, input }) => {
      await verifyPin(db, keys, caller.memberId, input.pinCode);
      return setCardStatus(db, caller.memberId, 'open');
    }),
    handle(revealCvv, async ({ db, caller, input }) => {
      await verifyPin(db, keys, caller.memberId, input.pinCode);
      return { cvv: cvvOf(keys, await requireCard(db, caller.memberId), db.now()) };
    }),
  ];
}
