import { requestAdjustment } from '@krapao/finance/contract';
import { writeRecord } from '@krapao/http/stand-in';
import { getPayment } from '@krapao/payments/contract';
import { listChargebacks, recordChargeback, writeOffDebt } from '@krapao/payments/contract/finance';
import { OPENING } from '../populate';
import { finishPaying } from './paying';
import { byTwoPeople } from './staff';
import { eventually, type Stories, type Story, withNewcomer } from './story';
import { startTopUp } from './top-ups';

/** The bank takes a top-up back when the card can cover only a part of it, and finance writes off the rest. */
const chargedBack: Story = async (given) => {
  const stage = await withNewcomer(given);
  const { ask, dice, member, model, cluster } = stage;
  const { paymentId, satang, paidSatang, expectLanded } = await startTopUp(stage, 'bank_card');
  await finishPaying(stage, paymentId, { source: 'bank_card' }, { wait: true });
  expectLanded();
  await eventually(
    'a top-up',
    async () => (await ask(member, getPayment, { paymentId })).status === 'completed',
  );

  const covered = dice.between(1, satang - 1);
  const lost = paidSatang - covered;
  const taking = {
    accountId: member.cardAccountId,
    direction: 'take',
    amount: OPENING.satang + satang - covered,
  } as const;
  await byTwoPeople(stage, 'wallet.adjust', requestAdjustment, taking);
  model.expect({ reason: 'adjustment' }, [[member.id, 'baht', -taking.amount]]);

  await writeRecord(cluster.providers.db, '2c2p-chargeback', paymentId, { satang: paidSatang });
  await byTwoPeople(stage, 'payments.chargeback', recordChargeback, {
    paymentId,
    amountSatang: paidSatang,
  });
  model.expect({ reason: 'chargeback' }, [['provider-2c2p', 'baht', paidSatang]]);
  model.expect({ reason: 'chargeback' }, [[member.id, 'baht', -covered]]);

  const { items } = await ask(dice.oneOf(stage.staff), listChargebacks, {});
  const debt = items.find((one) => one.paymentId === paymentId);
  if (debt?.owedSatang !== lost)
    throw new Error(`${paymentId} leaves ${debt?.owedSatang} owed, not ${lost}.`);
  await byTwoPeople(stage, 'payments.write-off', writeOffDebt, { chargebackId: debt.id });
  model.expect({ reason: 'chargeback', source: `chargeback:${debt.id}` }, [
    ['chargeback-losses', 'baht', -lost],
  ]);
};

export const chargebacks: Stories = {
  'chargeback, collected in part and written off': [1, chargedBack],
};
