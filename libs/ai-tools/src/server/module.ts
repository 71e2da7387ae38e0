import type { Platform, ServerModule } from '@krapao/http';
import type { Billing } from './ports';

export function aiToolsModule(_platform: Platform, _ports: Billing): ServerModule {
  return { name: 'ai-tools' };
}
