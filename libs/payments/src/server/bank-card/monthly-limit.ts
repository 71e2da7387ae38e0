import { onlyRow, type Queryable } from '@krapao/db';
import { readSetting } from '@krapao/settings';
import { bangkokDay, startOfBangkokDay } from '@krapao/thai';
import type { Sale } from '../payment/purses';
import { bankCardSettings } from '../settings';

// A card page stays payable when the member chooses another source, so it counts while its payment waits.
const USED = `
  select coalesce(sum(p.amount_satang - p.fee_satang), 0)::bigint as satang
    from payments.payments p
   where p.member_id = $1 and p.payee_member_id = $1 and p.id <> $3
     and (p.status = 'waiting' or (p.source = 'bank_card' and p.settled_at >= $2))
     and exists (select from payments.charges
                  where payment_id = p.id and source = 'bank_card' and provider <> 'demo')`;

/** What a member may still top up by bank card in this Bangkok month, the payment `besides` aside. */
export async function bankCardRoom(
  db: Queryable,
  memberId: string,
  besides = '',
): Promise<{ limit: number; room: number }> {
  const monthStart = startOfBangkokDay(`${bangkokDay(db.now()).slice(0, 7)}-01`);
  const used = onlyRow(await db.query<{ satang: number }>(USED, [memberId, monthStart, besides]));
  const limit = await readSetting(db, bankCardSettings.monthlyLimit);
  return { limit, room: Math.max(0, limit - used.satang) };
}

export const isTopUp = ({ memberId, payeeMemberId }: Sale): boolean => memberId === payeeMemberId;
