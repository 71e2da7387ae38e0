import type { Platform, ServerModule } from '@krapao/http';
import { deletionCalls } from './deletion/calls';
import { emailCalls } from './email/calls';
import { exportCalls } from './export/calls';
import { downloadRoute } from './export/download';
import { nameCalls } from './names/calls';

/** `allModules` is the port to every library's `personalData`, in the order of their migrations. */
export function accountModule(
  platform: Platform,
  allModules: () => readonly ServerModule[],
): ServerModule {
  const { keys } = platform;
  return {
    name: 'account',
    calls: [
      ...nameCalls,
      ...emailCalls(platform),
      ...exportCalls(keys),
      ...deletionCalls(keys, allModules),
    ],
    routes: downloadRoute(keys, allModules),
  };
}
