import { homeConsole } from '@krapao/home/console';
import { kycConsole } from '@krapao/kyc/console';
import { memberConsole } from '@krapao/member/console';
import { paymentsConsole } from '@krapao/payments/console';
import { pointsConsole } from '@krapao/points/console';
import { posConsole } from '@krapao/pos/console';
import { shopConsole } from '@krapao/shop/console';
import { staffConsole, type ConsoleDomain } from '@krapao/staff/console';
import { walletConsole } from '@krapao/wallet/console';

export const domains: ConsoleDomain[] = [
  staffConsole,
  homeConsole,
  memberConsole,
  paymentsConsole,
  walletConsole,
  kycConsole,
  pointsConsole,
  shopConsole,
  posConsole,
  // A domain with staff screens adds a line above this one.
];
