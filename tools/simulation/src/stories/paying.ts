import {
  checkPayment,
  getInstructions,
  getPayment,
  isOutside,
  type OutsideSource,
  type PaymentView,
  type SourceChoice,
} from '@krapao/payments/contract';
import type { Leg } from '../model/model';
import type { Stage } from './story';

export const providerOf = (source: OutsideSource): 'scb' | '2c2p' =>
  source === 'bank_card' ? '2c2p' : 'scb';

/** What leaves the payer's side. A point is worth a baht. */
export function legsOfPayer(memberId: string, choice: SourceChoice, satang: number): Leg[] {
  const { source } = choice;
  const points = source === 'points' ? satang : (choice.pointsSatang ?? 0);
  const holder = isOutside(source) ? `provider-${providerOf(source)}` : memberId;
  return [
    [memberId, 'points', -points],
    [holder, 'baht', points - satang],
  ];
}

export type PayAtBank = (manner?: { callback?: string; amount?: number }) => Promise<void>;

/** Fetches the QR or the card page, and gives the means to pay it. */
export async function openAtBank(stage: Stage, paymentId: string): Promise<PayAtBank> {
  const { ask, member, dice, cluster } = stage;
  const read = (): Promise<PaymentView> => ask(member, getPayment, { paymentId });
  let payment = await read();
  let reference = '';
  // As the waiting screen does, it follows a payment that is given a new reference.
  while (payment.reference && payment.reference !== reference) {
    reference = payment.reference;
    await ask(member, getInstructions, { reference });
    payment = await read();
  }
  const { source } = payment;
  if (!reference || !source || !isOutside(source)) throw new Error(`${paymentId} has no charge.`);
  return (manner) =>
    cluster.providers.control(`${providerOf(source)}/pay`, {
      reference,
      callback: dice.oneOf(['once', 'once', 'twice', 'never']),
      ...manner,
    });
}

/** Pays at the bank where that is the source. With `wait`, it is settled when this returns. */
export async function finishPaying(
  stage: Stage,
  paymentId: string,
  { source }: SourceChoice,
  { wait = false } = {},
): Promise<void> {
  if (!isOutside(source)) return;
  const pay = await openAtBank(stage, paymentId);
  await pay();
  if (wait) await stage.ask(stage.member, checkPayment, { paymentId });
}
