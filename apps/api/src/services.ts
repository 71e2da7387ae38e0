import { aiServices } from '@krapao/ai-tools/server';
import { supplierService } from '@krapao/bills/server';
import type { OutsideService } from '@krapao/http';
import { faceService } from '@krapao/kyc/server';
import { fileService } from '@krapao/media/server';
import { lineChannelService, lineLoginService } from '@krapao/member/server';
import { messagingServices } from '@krapao/messaging';
import { paymentServices } from '@krapao/payments/server';
import { payoutService } from '@krapao/wallet/server';

/** What `serve` reads the variables of before it starts, and what `doctor` checks. */
export const SERVICES: readonly OutsideService[] = [
  fileService,
  lineLoginService,
  lineChannelService,
  ...messagingServices,
  ...paymentServices,
  payoutService,
  supplierService,
  faceService,
  ...aiServices,
];
