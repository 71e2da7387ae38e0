import type { Platform, ServerModule } from '@krapao/http';

export const accountModule: (
  platform: Platform,
  allModules: () => readonly ServerModule[],
) => ServerModule = () => ({ name: 'account' });
