import type { Queryable } from '@krapao/db';
import { readAccount } from '@krapao/ledger';
import { fullName, requireMember } from '@krapao/member/server';
import type { CardView } from '../../contract';
import { expiryOf } from './card-face';
import { findCard } from './find-card';

export async function viewCard(db: Queryable, memberId: string): Promise<CardView> {
  const member = await requireMember(db, memberId);
  const card = await findCard(db, memberId);
  const holderName = fullName(member).en;
  const verified = member.tier === 'verified';

  if (!card) {
    const forThai = verified ? 'NotOpened' : 'Unverified';
    const status = member.nationality === 'TH' ? forThai : 'Unsupported';
    return { status, holderName, cardNo: null, expiry: null, availableSatang: 0, ledgerSatang: 0 };
  }
  const account = await readAccount(db, card.accountId);
  const unfrozen = verified && account.status === 'open' ? 'Active' : 'Suspended';
  return {
    status: account.status === 'frozen' ? 'Frozen' : unfrozen,
    holderName,
    cardNo: card.cardNo,
    expiry: expiryOf(card, db.now()),
    availableSatang: account.available,
    ledgerSatang: account.balance,
  };
}
