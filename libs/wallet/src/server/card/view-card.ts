import type { Queryable } from '@krapao/db';
import { readAccount } from '@krapao/ledger';
import { fullName, requireMember } from '@krapao/member/server';
import { debtOf, readBankCardMoney } from '@krapao/payments/server';
import type { CardView } from '../../contract';
import { expiryOf } from './card-face';
import { reopensAt } from './closing';
import { findCard } from './find-card';

export async function viewCard(db: Queryable, memberId: string): Promise<CardView> {
  const member = await requireMember(db, memberId);
  const card = await findCard(db, memberId);
  const holderName = fullName(member).en;
  const verified = member.tier === 'verified';

  const debtSatang = member.outflowBlocks.includes('debt') ? await debtOf(db, memberId) : 0;
  const none = {
    holderName,
    debtSatang,
    cardNo: null,
    expiry: null,
    availableSatang: 0,
    ledgerSatang: 0,
    bankCard: null,
    reopensAt: null,
  };
  if (!card) {
    const forThai = verified ? 'NotOpened' : 'Unverified';
    return { ...none, status: member.nationality === 'TH' ? forThai : 'Unsupported' };
  }
  if (card.closedAt)
    return { ...none, status: 'Closed', reopensAt: reopensAt(member, card.closedAt).toISOString() };
  const account = await readAccount(db, card.accountId);
  const { satang, freeAt } = await readBankCardMoney(db, card.accountId);
  const unfrozen = verified && account.status === 'open' ? 'Active' : 'Suspended';
  return {
    status: account.status === 'frozen' ? 'Frozen' : unfrozen,
    holderName,
    debtSatang,
    reopensAt: null,
    bankCard: freeAt && { satang, freeAt: freeAt.toISOString() },
    cardNo: card.cardNo,
    expiry: expiryOf(card, db.now()),
    availableSatang: account.available,
    ledgerSatang: account.balance,
  };
}
