import type { Platform, ServerModule } from '@krapao/http';
import type { Payments } from '@krapao/payments/server';

export function corporateModule(_platform: Platform, _payments: Payments): ServerModule {
  return { name: 'corporate' };
}
