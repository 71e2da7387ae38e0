import type { Db } from '@krapao/db';
import { countAgainstLimit } from '@krapao/http';
import { notifyMember, requireMember } from '@krapao/member/server';
import { commonErrors } from '@krapao/protocol';
import type { Store } from '../schema';

const ONCE_AN_HOUR = { name: 'card-full', max: 1, windowSeconds: 3600 };

export async function tellCardFull(db: Db, { ownerId, name }: Store): Promise<void> {
  try {
    await db.transaction(async (tx) => {
      await countAgainstLimit(tx, `member:${ownerId}`, ONCE_AN_HOUR);
      await notifyMember(tx, await requireMember(tx, ownerId), {
        th: `ลูกค้าชำระเงินที่ ${name} ไม่สำเร็จ เนื่องจากยอดในบัตร GCARD ของคุณจะเกินวงเงินสูงสุด กรุณาถอนเงินเพื่อรับชำระต่อ`,
        en: `A customer could not pay at ${name}, because your GCARD would pass its largest balance. Withdraw some money to take card payments again.`,
      });
    });
  } catch (error) {
    if (!commonErrors.is(error, 'rate_limited')) throw error;
  }
}
