import type { Queryable, Tx } from '@krapao/db';
import { lockAccounts, post } from '@krapao/ledger';
import { approveOutflow, findMember, lockMember, type Member } from '@krapao/member/server';
import { formatHundredths, parseDigits } from '@krapao/thai';
import { pointsErrors } from '../../contract';
import { partyOf, readSatangPerPoint, walletOf } from '../accounts';
import { reasons } from '../ledger-terms';
import { dailyCapacity } from './daily-limit';

interface TransferOrder {
  memberId: string;
  toMemberId: string;
  amountHundredths: number;
  note?: string;
}

export interface Receipt {
  transactionId: string;
  sender: Member;
  receiver: Member;
  amount: number;
}

export async function requireReceiver(
  db: Queryable,
  { memberId, toMemberId }: Pick<TransferOrder, 'memberId' | 'toMemberId'>,
): Promise<Member> {
  const id = parseDigits(toMemberId, 13);
  if (!id) throw pointsErrors.refusal('receiver_invalid');
  if (id === memberId) throw pointsErrors.refusal('receiver_is_self');
  const receiver = await findMember(db, { id });
  if (!receiver) throw pointsErrors.refusal('receiver_not_found');
  if (receiver.status !== 'active') throw pointsErrors.refusal('cannot_continue');
  return receiver;
}

export async function sendPoints(tx: Tx, order: TransferOrder): Promise<Receipt> {
  const { memberId, amountHundredths: amount } = order;
  const { id: receiverId } = await requireReceiver(tx, order);
  const inOrder = [memberId, receiverId].sort();
  for (const id of inOrder) await walletOf(tx, id);
  const ids = [await walletOf(tx, memberId), await walletOf(tx, receiverId)] as const;

  const [source, target] = await lockAccounts(tx, ids);
  for (const id of inOrder) await lockMember(tx, id);
  // Again under the lock: a deletion may have come first.
  const receiver = await requireReceiver(tx, order);
  const satang = Math.ceil((amount * (await readSatangPerPoint(tx))) / 100);
  if (source.available < amount) {
    throw pointsErrors.refusal('points_not_enough', {
      available: formatHundredths(source.available),
    });
  }
  const { member: sender, clearance } = await approveOutflow(tx, {
    memberId,
    kind: 'transfer',
    debits: [{ accountId: source.id, asset: 'points', amount }],
    satang,
    to: { type: 'member', id: receiverId },
  });
  for (const [member, account, code] of [
    [sender, source, 'own_daily_limit'],
    [receiver, target, 'receiver_daily_limit'],
  ] as const) {
    const { left } = await dailyCapacity(tx, member, account.id);
    if (amount > left) throw pointsErrors.refusal(code, { left: formatHundredths(left) });
  }

  const journal = await post(tx, {
    reason: reasons.point_transfer,
    clearance,
    details: { from: partyOf(sender), to: partyOf(receiver), note: order.note || undefined },
    moves: [{ from: source.id, to: target.id, amount }],
  });
  return { transactionId: journal.reference, sender, receiver, amount };
}
