import type { Db } from '@krapao/db';
import { DEMO_MEMBER_IDS } from '@krapao/member/server';
import { requireCard } from '../card/find-card';
import { transferBetweenCards } from '../transfer/transfer-between-cards';

/** A real transfer of `demo-verified`'s, recent enough to be reported. It gives its id. */
export function payForNothing(db: Db): Promise<string> {
  return db.transaction(async (tx) => {
    const { cardNo: toCardNo } = await requireCard(tx, DEMO_MEMBER_IDS.corporate);
    const order = {
      memberId: DEMO_MEMBER_IDS.verified,
      toCardNo,
      amountSatang: 35_000,
      note: '[Sandbox] Concert ticket',
    };
    return (await transferBetweenCards(tx, order)).transactionId;
  });
}
