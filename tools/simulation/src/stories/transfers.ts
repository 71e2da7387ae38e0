import { setTimeout as sleep } from 'node:timers/promises';
import { transferPoints } from '@krapao/points/contract';
import { freezeCard, transfer, unfreezeCard } from '@krapao/wallet/contract';
import { PIN } from '../cluster';
import type { Member } from '../populate';
import { someAmount, somebodyElse, type Stage, type Stories, throwUnless } from './story';

interface Transfer {
  from: Member;
  to: Member;
  amountSatang: number;
}

export function expectTransfer(
  { model, fees }: Stage,
  reference: string,
  { from, to, amountSatang }: Transfer,
): void {
  model.expect({ reason: 'card_transfer', reference }, [
    [from.id, 'baht', -amountSatang - fees.transfer],
    [to.id, 'baht', amountSatang],
    ['fee-income', 'baht', fees.transfer],
  ]);
}

/** Gives the transfer's id. */
export async function send(
  stage: Stage,
  from: Member,
  to: Member,
  amountSatang: number,
): Promise<string> {
  const order = { toCardNo: to.cardNo, amountSatang, pinCode: PIN };
  const { transactionId } = await stage.ask(from, transfer, order);
  expectTransfer(stage, transactionId, { from, to, amountSatang });
  return transactionId;
}

async function sendBaht(
  stage: Stage,
  from = stage.member,
  to = somebodyElse(stage),
): Promise<void> {
  await send(stage, from, to, someAmount(stage.dice));
}

async function sendPoints(stage: Stage): Promise<void> {
  const to = somebodyElse(stage);
  const amountHundredths = someAmount(stage.dice);
  const order = { toMemberId: to.id, amountHundredths, pinCode: PIN };
  const { transactionId } = await stage.ask(stage.member, transferPoints, order);
  stage.model.expect({ reason: 'point_transfer', reference: transactionId }, [
    [stage.member.id, 'points', -amountHundredths],
    [to.id, 'points', amountHundredths],
  ]);
}

/** Waits for all, so that none is still under way when the story ends. */
async function together(steps: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(steps);
  await Promise.all(steps);
}

export const transfers: Stories = {
  'card transfer': [60, sendBaht],
  'point transfer': [40, sendPoints],
  'opposite transfers': [
    5,
    (stage) => {
      const a = stage.member;
      const b = somebodyElse(stage);
      return together([sendBaht(stage, a, b), sendBaht(stage, b, a)]);
    },
  ],
  'freeze during a transfer': [
    1,
    async (stage) => {
      const { ask, member, dice } = stage;
      async function freezeForAMoment(): Promise<void> {
        await sleep(dice.between(0, 200));
        await ask(member, freezeCard, {});
        await ask(member, unfreezeCard, { pinCode: PIN });
      }
      // Either may win. On a slow machine the freeze always does, and the story is told all the same.
      throwUnless(await Promise.allSettled([sendBaht(stage), freezeForAMoment()]), ['card_frozen']);
    },
  ],
};
