import type { Platform, ServerModule } from '@krapao/http';

export function kycModule(_platform: Platform): ServerModule {
  return { name: 'kyc' };
}
