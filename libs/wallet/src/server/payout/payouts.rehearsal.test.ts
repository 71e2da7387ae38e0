import { randomUUID } from 'node:crypto';
import { describeProvider } from '@krapao/http/testing/provider';
import { randomDigits } from '@krapao/keys';
import { expect, test } from 'vitest';
import { walletStandIns } from '../stand-in';
import { twoC2pPayouts } from './2c2p-payouts';
import { payoutService } from './service';

const UNDER_WAY = expect.stringMatching(/^(accepted|paid)$/);
const HOLDER = { prefix: 'miss', firstName: 'Test', lastName: 'Member' };

describeProvider(payoutService, walletStandIns, (env) => {
  const gateway = () => twoC2pPayouts({ env: env(), publicUrl: 'https://app.example.com' });
  const requestTo = (account) => ({
    requestId: randomUUID(),
    transactionId: randomDigits(16),
    amountSatang: 10_000,
    beneficiary: { ...HOLDER, ...account },
    at: new Date(),
  });
  const toBank = (bankCode) =>
    requestTo({ type: 'bank', bankCode, number: env().REHEARSAL_BANK_ACCOUNT ?? '1234567890' });

  test('a payout to a bank is accepted, found again, and not taken twice', async () => {
    const request = toBank(env().REHEARSAL_BANK_CODE ?? '004');
    expect(await gateway().send(request)).toMatchObject({ outcome: UNDER_WAY });
    expect(await gateway().inquire(request.requestId)).toMatchObject({
      outcome: UNDER_WAY,
      amountSatang: 10_000,
    });
    expect(await gateway().send(request)).toMatchObject({ outcome: 'unknown' });
  });

  test('a payout to PromptPay is accepted', async ({ skip }) => {
    skip(!gateway().paysTo('mobile'), 'skipped, since TWOC2P_PROMPTPAY_BANK_CODE is not set');
    const request = requestTo({ type: 'mobile', bankCode: null, number: '0800000000' });
    expect(await gateway().send(request)).toMatchObject({ outcome: UNDER_WAY });
  });

  test('a bank that does not exist ends it', async () => {
    expect(await gateway().send(toBank('999'))).toMatchObject({ outcome: 'refused' });
  });
});
