import { isShut, readAccount } from '@krapao/ledger';
import { requireMember } from '@krapao/member/server';
import type { CardSource } from '@krapao/payments/server';
import { t } from '../texts';
import { partyOf } from '../transfer/transfer-between-cards';
import { findCard } from './find-card';

/** How `payments` pays from, and onto, a member's card. */
export const cardSource: CardSource = async (db, memberId) => {
  const holder = await requireMember(db, memberId);
  const card = await findCard(db, memberId);
  if (card && isShut(await readAccount(db, card.accountId)))
    return { unavailable: t('whyNoCard.closed') };
  const account = card && { id: card.accountId, party: partyOf({ ...card, holder }) };
  if (holder.nationality !== 'TH') return { account, unavailable: t('whyNoCard.foreigner') };
  if (holder.tier !== 'verified') return { account, unavailable: t('whyNoCard.unverified') };
  return account ? { account } : { unavailable: t('whyNoCard.notOpened') };
};
