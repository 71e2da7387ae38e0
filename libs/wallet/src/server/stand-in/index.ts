import type { StandIn } from '@krapao/http/stand-in';
import { TWOC2P_SANDBOX } from '@krapao/payments/server/stand-in';
import { payoutControls, payoutPanel } from './payout-controls';
import { NAME } from './payout-records';
import { payoutService, PROMPTPAY_BANK_CODE } from './payout-service';

export { payForNothing } from './demo-scam';

export const walletStandIns: StandIn[] = [
  {
    name: NAME,
    title: '2C2P payouts',
    realKey: 'TWOC2P_SECRET_KEY',
    env: (url) => ({
      ...TWOC2P_SANDBOX,
      TWOC2P_PAYOUT_URL: url,
      TWOC2P_PROMPTPAY_BANK_CODE: PROMPTPAY_BANK_CODE,
    }),
    service: payoutService,
    controls: payoutControls,
    panel: payoutPanel,
  },
];
