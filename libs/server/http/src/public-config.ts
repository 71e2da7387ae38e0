import type { Queryable } from '@krapao/db';
import { APP_VERSION, type PublicConfig } from '@krapao/protocol';
import { readSettings } from '@krapao/settings';
import { appSettings } from './app-settings';
import { isInMaintenance } from './restore-hold';
import type { ServerModule } from './module';

export async function readPublicConfig(
  db: Queryable,
  modules: readonly ServerModule[],
  { product, appKey, apiBaseUrl }: Pick<PublicConfig, 'product' | 'appKey' | 'apiBaseUrl'>,
): Promise<PublicConfig> {
  const shown = modules.flatMap(({ settings = [] }) =>
    settings.filter((setting) => setting.public),
  );
  const app = await readSettings(db, appSettings);
  return {
    product,
    version: APP_VERSION,
    appKey,
    apiBaseUrl,
    modules: modules.map(({ name }) => name),
    line: modules.findLast(({ publicConfig }) => publicConfig?.line)?.publicConfig?.line ?? {
      liffId: '',
    },
    maintenance: { on: await isInMaintenance(db), message: app.maintenanceMessage },
    blockDevTools: app.blockDevTools,
    settings: await readSettings(
      db,
      Object.fromEntries(shown.map((setting) => [setting.key, setting])),
    ),
  };
}
