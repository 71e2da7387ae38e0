import type { Platform, ServerModule } from '@krapao/http';

export function promptBookModule(_platform: Platform): ServerModule {
  return { name: 'prompt-book' };
}
