import type { Platform, ServerModule } from '@krapao/http';

export const staffModule: (
  platform: Platform,
  allModules: () => readonly ServerModule[],
) => ServerModule = () => ({ name: 'staff' });
