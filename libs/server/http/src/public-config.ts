import type { Db, Queryable } from '@krapao/db';
import { APP_VERSION, type PublicConfig } from '@krapao/protocol';
import { readSettings, SETTINGS_CHANGED } from '@krapao/settings';
import { currentBrand } from '@krapao/texts';
import type { FastifyInstance } from 'fastify';
import { appSettings } from './app-settings';
import type { ServerModule } from './module';
import { isInMaintenance } from './restore-hold';

/** For a change that was scheduled, or whose signal was lost. */
const KEPT_MS = 5000;

type StoredConfig = Omit<PublicConfig, 'brand'>;

/** Every open app asks for it, so a replica reads it once for them all. Gives that reader. */
export function servePublicConfig(
  app: FastifyInstance,
  db: Db,
  read: () => Promise<StoredConfig>,
): () => Promise<PublicConfig> {
  let kept: { at: number; config: Promise<StoredConfig> } | undefined;
  const forget = (): void => void (kept = undefined);
  const stopListening = db.onSignal(SETTINGS_CHANGED, forget);
  app.addHook('onClose', async () => stopListening());

  async function current(): Promise<PublicConfig> {
    const at = db.now().getTime();
    if (!kept || Math.abs(at - kept.at) > KEPT_MS) {
      kept = { at, config: read() };
      kept.config.catch(forget);
    }
    return { ...(await kept.config), brand: currentBrand() };
  }
  app.get('/config.json', current);
  return current;
}

export async function readPublicConfig(
  db: Queryable,
  modules: readonly ServerModule[],
  { product, appKey, apiBaseUrl }: Pick<PublicConfig, 'product' | 'appKey' | 'apiBaseUrl'>,
): Promise<StoredConfig> {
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
