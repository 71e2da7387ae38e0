import type { ServerModule } from '@krapao/http';
import { DEMO_SECRETS, platformOf, readConfig } from './config';
import { createModules } from './modules';

/** For what the modules declare about their tables. Placeholders serve for their variables. */
export function unconnectedModules(): ServerModule[] {
  const placeholders = { ...DEMO_SECRETS, PUBLIC_URL: 'http://127.0.0.1', LIFF_ID: '0-none' };
  return createModules(platformOf(readConfig(placeholders), placeholders));
}
