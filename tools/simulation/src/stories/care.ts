import { randomUUID } from 'node:crypto';
import { agreeToRefund, disputeSale, reportScam, setLimit } from '@krapao/care/contract';
import { closeCase, requestForcedRefund, requestReturn } from '@krapao/care/contract/desk';
import { createStandingQr, payStore, registerStore } from '@krapao/pos/contract';
import { AT_STORE, DETAILS, openStore } from '@krapao/pos/testing';
import { PIN } from '../cluster/people';
import { type Leg, opposite } from '../model/model';
import { OPENING } from '../populate';
import { buyersEarners, expectBonuses } from './bonuses';
import { byTwoPeople } from './staff';
import { askOnce, codeOf, type Stories, type Story } from './story';
import { send } from './transfers';

const STOPPED = ['outflow_refused', 'balance_insufficient', 'balance_insufficient_for_fee'];

/** Gives whether it went, where care or a lack of money may stop it. */
const went = (sending: Promise<unknown>): Promise<boolean> =>
  sending.then(
    () => true,
    (error: unknown) => {
      if (STOPPED.includes(codeOf(error))) return false;
      throw error;
    },
  );

/** The receiver passes on all that they have while the report is on its way. Either may win. */
const scam =
  (isUpheld: boolean): Story =>
  async (stage) => {
    const { ask, dice, model, newcomer, fees } = stage;
    const victim = await newcomer();
    const mule = await newcomer();
    const next = await newcomer();
    const amount = dice.between(100, OPENING.satang - fees.transfer);
    const transactionId = await send(stage, victim, mule, amount);
    const [{ caseId, heldSatang }, ranAway] = await Promise.all([
      ask(victim, reportScam, { transactionId, pinCode: PIN }),
      went(send(stage, mule, next, OPENING.satang + amount - fees.transfer)),
    ]);
    if (heldSatang !== amount) stage.problems.push(`${caseId} holds ${heldSatang} of ${amount}.`);
    if (!isUpheld) {
      await askOnce(stage, 'case_changed', dice.oneOf(stage.staff), closeCase, {
        caseId,
        outcome: 'rejected',
        text: 'Simulated',
      });
      return;
    }
    await byTwoPeople(stage, 'care.return-money', requestReturn, { caseId });
    model.expect({ reason: 'recall', source: `case:${caseId}` }, [
      [(ranAway ? next : mule).id, 'baht', -amount],
      [victim.id, 'baht', amount],
    ]);
  };

/** The owner agrees, or has emptied their card and is forced, and then repays from a later sale. */
const dispute =
  (isForced: boolean): Story =>
  async (stage) => {
    const { ask, dice, model, newcomer, database } = stage;
    const buyer = await newcomer();
    const owner = await newcomer();
    const storeId = randomUUID();
    await ask(owner, registerStore, { ...DETAILS, storeId, photoIds: [] });
    await database.transaction((tx) => openStore(tx, storeId));
    const { code } = await ask(owner, createStandingQr, { storeId });
    const amountSatang = dice.between(100, 100_000);
    const fee = Math.ceil((amountSatang * 350) / 10_000);
    const net = amountSatang - fee;
    const legs: Leg[] = [
      [buyer.id, 'baht', -amountSatang],
      [owner.id, 'baht', net],
      ['fee-income', 'baht', fee],
    ];
    async function buy(): Promise<{ paymentId: string; takeBack(stillEarning: number): void }> {
      const { paymentId } = await ask(buyer, payStore, {
        code,
        amountSatang,
        position: AT_STORE,
        choice: { source: 'card' },
        pinCode: PIN,
      });
      model.expect({ reason: 'store_payment', source: `payment:${paymentId}` }, legs);
      return { paymentId, takeBack: expectBonuses(model, buyersEarners(buyer), amountSatang) };
    }

    const { paymentId, takeBack } = await buy();
    if (isForced) await send(stage, owner, buyer, OPENING.satang + net - stage.fees.transfer);
    const [sale] = await database.query<{ id: string }>(
      'select transaction_id as id from payments.payments where id = $1',
      [paymentId],
    );
    const { caseId } = await ask(buyer, disputeSale, {
      transactionId: sale?.id ?? '',
      pinCode: PIN,
    });
    if (isForced) {
      await database.query('update care.claims set answer_by = paid_at where payment_id = $1', [
        paymentId,
      ]);
      await byTwoPeople(stage, 'care.force-refund', requestForcedRefund, { caseId });
    } else await ask(owner, agreeToRefund, { caseId, pinCode: PIN });
    model.expect({ reason: 'refund', source: `payment:${paymentId}` }, opposite(legs));
    takeBack(0);
    if (!isForced) return;

    const advance = { reason: 'dispute_advance', source: `case:${caseId}` };
    model.expect(advance, [[owner.id, 'baht', net]]);
    await buy();
    model.expect(advance, [[owner.id, 'baht', -net]]);
  };

const againstLimit: Story = async (stage) => {
  const payer = await stage.newcomer();
  const payee = await stage.newcomer();
  await stage.ask(payer, setLimit, { limitSatang: 25_000 });
  const sent = await Promise.all([1, 2, 3, 4].map(() => went(send(stage, payer, payee, 10_000))));
  if (sent.filter(Boolean).length !== 2)
    stage.problems.push(`${payer.id} did not stop at their limit.`);
};

export const care: Stories = {
  'scam report that is upheld': [1, scam(true)],
  'scam report that is rejected': [1, scam(false)],
  'dispute that the owner refunds': [1, dispute(false)],
  'dispute that staff refund': [1, dispute(true)],
  'transfers against a lowered limit': [1, againstLimit],
};
