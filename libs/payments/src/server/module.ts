import type { Platform, ServerModule } from '@krapao/http';

export function paymentsModule(_platform: Platform): ServerModule {
  return { name: 'payments' };
}
