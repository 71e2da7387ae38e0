import { onlyRow, type Db } from '@krapao/db';
import { BY_OPERATOR, post, type Move } from '@krapao/ledger';
import { testReason } from '@krapao/ledger/testing';

/** Posts a transfer a second time. It balances, so the ledger's own audit cannot see it. */
export function plantDoublePosting(db: Db): Promise<unknown> {
  return db.transaction(async (tx) => {
    const moves = await tx.query<Move>(
      `select e.other_account_id as "from", e.account_id as "to", e.amount
         from ledger.entries e join ledger.accounts a on a.id = e.other_account_id
        where e.reason = 'card_transfer' and e.amount between 1 and a.balance limit 1`,
    );
    return post(tx, {
      reason: testReason('card_transfer'),
      clearance: BY_OPERATOR,
      moves: [onlyRow(moves)],
    });
  });
}
