import { aiToolsStandIns } from '@krapao/ai-tools/server/stand-in';
import { wePayStandIn } from '@krapao/bills/server/stand-in';
import type { CreateSandbox } from '@krapao/http';
import { mountStandIns } from '@krapao/http/stand-in';
import { kycStandIns } from '@krapao/kyc/server/stand-in';
import { lineLoginStandIn } from '@krapao/member/server/stand-in';
import { lineMessagingStandIn, smsStandIn, smtpStandIn } from '@krapao/messaging/stand-in';
import { paymentsStandIns } from '@krapao/payments/server/stand-in';
import { tillStandIn } from '@krapao/pos/server/stand-in';
import { walletStandIns } from '@krapao/wallet/server/stand-in';
import { sandboxPage } from './page/module';

/** In the order of their panels on the page. */
const STAND_INS = [
  lineLoginStandIn,
  smsStandIn,
  lineMessagingStandIn,
  smtpStandIn,
  tillStandIn,
  ...paymentsStandIns,
  ...walletStandIns,
  wePayStandIn,
  ...kycStandIns,
  ...aiToolsStandIns,
];

export const createSandbox: CreateSandbox = ({ baseUrl, env, skipWaits }) => {
  const mounted = mountStandIns(STAND_INS, baseUrl, env);
  return { env: mounted.env, modules: [mounted.module, sandboxPage(mounted.active, skipWaits)] };
};
