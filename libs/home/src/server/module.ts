import type { ServerModule } from '@krapao/http';

export function homeModule(): ServerModule {
  return { name: 'home' };
}
