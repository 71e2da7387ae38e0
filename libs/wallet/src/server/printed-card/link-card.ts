import type { Queryable, Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { lockMember, notifyMember, requireActive, requireMember } from '@krapao/member/server';
import { parseDigits } from '@krapao/thai';
import { and, eq, isNull } from 'drizzle-orm';
import {
  ACTIVATION_CODE_LENGTH,
  linkCard,
  maskCardNo,
  parseCardNo,
  printedCardErrors,
  requestLinkOtp,
  walletErrors,
} from '../../contract';
import { requireEligible } from '../card/find-card';
import { issueCard } from '../card/issue-card';
import { notice } from '../notices';
import type { WalletOtp } from '../otp';
import { cardBatches, cards, printedCards } from '../schema';
import { activationCodeOf } from './batches';

interface Claim {
  memberId: string;
  cardNo: string;
  activationCode: string;
}

/** Gives the clean number. Without the code, nobody learns whether a card exists. */
async function requireLinkable(db: Queryable, keys: Keys, claim: Claim): Promise<string> {
  requireEligible(await requireMember(db, claim.memberId));
  const cardNo = parseCardNo(claim.cardNo);
  if (!cardNo) throw walletErrors.refusal('card_number_invalid');
  const [printed] = await db
    .select({ memberId: printedCards.memberId, cancelled: cardBatches.cancelled })
    .from(printedCards)
    .innerJoin(cardBatches, eq(cardBatches.id, printedCards.batchId))
    .where(eq(printedCards.cardNo, cardNo));
  const code = parseDigits(claim.activationCode, ACTIVATION_CODE_LENGTH);
  if (!printed || code !== activationCodeOf(keys, cardNo)) {
    throw printedCardErrors.refusal('activation_wrong');
  }
  if (printed.memberId || printed.cancelled) throw printedCardErrors.refusal('printed_card_used');
  return cardNo;
}

async function link(tx: Tx, memberId: string, cardNo: string): Promise<void> {
  const member = await lockMember(tx, memberId);
  requireActive(member);
  const { cardNo: replacedCardNo } = await issueCard(tx, memberId);
  const claimed = await tx
    .update(printedCards)
    .set({ memberId, replacedCardNo, linkedAt: tx.now() })
    .where(and(eq(printedCards.cardNo, cardNo), isNull(printedCards.memberId)))
    .returning();
  if (claimed.length === 0) throw printedCardErrors.refusal('printed_card_used');
  await tx.update(cards).set({ cardNo }).where(eq(cards.memberId, memberId));
  await notifyMember(tx, member, notice('cardLinked', { cardNo: maskCardNo(cardNo) }));
}

export function linkCalls(keys: Keys, otp: WalletOtp): Handler[] {
  return [
    handle(requestLinkOtp, async ({ db, caller, input }) => {
      await requireLinkable(db, keys, { ...input, memberId: caller.memberId });
      return otp.send(db, caller, 'link_card');
    }),
    handle(linkCard, async ({ db, caller, input }) => {
      const cardNo = await requireLinkable(db, keys, { ...input, memberId: caller.memberId });
      await otp.verify(db, caller, 'link_card', input);
      await db.transaction((tx) => link(tx, caller.memberId, cardNo));
      return {};
    }),
  ];
}
