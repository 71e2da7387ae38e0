import { isShut, readAccount } from '@krapao/ledger';
import { requireMember } from '@krapao/member/server';
import type { CardSource } from '@krapao/payments/server';
import { partyOf } from '../transfer/transfer-between-cards';
import { findCard } from './find-card';

const WHY_NOT = {
  foreigner: { th: 'เฉพาะสมาชิกสัญชาติไทย', en: 'For Thai citizens only' },
  unverified: { th: 'ต้องยืนยันตัวตนก่อน', en: 'Verify your identity first' },
  closed: { th: 'ปิดบัตรแล้ว', en: 'Card closed' },
  notOpened: { th: 'ยังไม่ได้เปิดบัตร', en: 'No card yet' },
};

/** How `payments` pays from, and onto, a member's card. */
export const cardSource: CardSource = async (db, memberId) => {
  const holder = await requireMember(db, memberId);
  const card = await findCard(db, memberId);
  if (card && isShut(await readAccount(db, card.accountId))) return { unavailable: WHY_NOT.closed };
  const account = card && { id: card.accountId, party: partyOf({ ...card, holder }) };
  if (holder.nationality !== 'TH') return { account, unavailable: WHY_NOT.foreigner };
  if (holder.tier !== 'verified') return { account, unavailable: WHY_NOT.unverified };
  return account ? { account } : { unavailable: WHY_NOT.notOpened };
};
