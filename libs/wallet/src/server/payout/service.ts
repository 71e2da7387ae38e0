import { randomUUID } from 'node:crypto';
import type { OutsideService } from '@krapao/http';
import { twoC2pPayouts } from './2c2p-payouts';

export const payoutService: OutsideService = {
  name: '2c2p-payouts',
  variable: 'TWOC2P_SECRET_KEY',
  without: 'nobody can withdraw',
  connect(env) {
    const gateway = twoC2pPayouts({ env, publicUrl: '' });
    if (!gateway.url) return undefined;
    return async () => {
      const { outcome, code } = await gateway.inquire(randomUUID());
      if (outcome !== 'not_found') throw new Error(`2C2P did not take an inquiry (${code}).`);
      const lack = ' Without TWOC2P_PROMPTPAY_BANK_CODE, nobody can withdraw by PromptPay.';
      return `It answered a signed inquiry.${gateway.paysTo('mobile') ? '' : lack}`;
    };
  },
  moneyUrl: (env) => twoC2pPayouts({ env, publicUrl: '' }).url,
};
