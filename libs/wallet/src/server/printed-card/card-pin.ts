import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { isWeakPin } from '@krapao/member/contract';
import { hashSecret, notifyMember, setSecret, verifyPin } from '@krapao/member/server';
import { eq } from 'drizzle-orm';
import { getCardPinState, printedCardErrors, setCardPin } from '../../contract';
import { findCard, requireCard } from '../card/find-card';
import { notice } from '../notices';
import type { WalletOtp } from '../otp';
import { cards } from '../schema';

export function cardPinCalls(keys: Keys, otp: WalletOtp): Handler[] {
  return [
    handle(getCardPinState, async ({ db, caller }) => ({
      setAt: (await findCard(db, caller.memberId))?.pinSetAt?.toISOString() ?? null,
    })),
    handle(setCardPin, async ({ db, caller, input }) => {
      const { memberId } = caller;
      await requireCard(db, memberId);
      if (isWeakPin(input.cardPin)) throw printedCardErrors.refusal('card_pin_weak');
      await verifyPin(db, keys, memberId, input.pinCode);
      if (input.cardPin === input.pinCode) throw printedCardErrors.refusal('card_pin_same');
      await otp.verify(db, caller, 'card_pin', input);
      const cardPin = await hashSecret(keys, input.cardPin);
      await db.transaction(async (tx) => {
        await setSecret(tx, memberId, 'card_pin', cardPin);
        await tx.update(cards).set({ pinSetAt: tx.now() }).where(eq(cards.memberId, memberId));
        await notifyMember(tx, memberId, notice('cardPinChanged'));
      });
      return {};
    }),
  ];
}
