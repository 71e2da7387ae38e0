import type { Platform, ServerModule } from '@krapao/http';
import type { ModuleWithUploads } from '@krapao/media/server';
import { PROFILE_PICTURE } from '../contract';
import { consentCalls } from './consents/calls';
import { deletionCalls } from './deletion/calls';
import { deauthoriseWorker } from './deletion/deauthorise';
import { emailCalls } from './email/calls';
import { exportCalls } from './export/calls';
import { dataExport } from './export/download';
import { nameCalls } from './names/calls';
import { pictureCalls } from './picture/calls';
import { securityCalls } from './security/calls';
import { mobileCalls } from './security/mobile-calls';

/** `allModules` is the port to every library's `personalData`, in the order of their migrations. */
export function accountModule(
  platform: Platform,
  allModules: () => readonly ServerModule[],
): ModuleWithUploads {
  const { keys } = platform;
  const download = dataExport(keys, allModules);
  return {
    name: 'account',
    calls: [
      ...nameCalls,
      ...consentCalls,
      ...pictureCalls(keys),
      ...emailCalls(platform),
      ...securityCalls(keys),
      ...mobileCalls(platform),
      ...exportCalls(keys, download),
      ...deletionCalls(keys, allModules),
    ],
    workers: [deauthoriseWorker(platform)],
    uploads: [PROFILE_PICTURE],
    downloads: [download],
  };
}
