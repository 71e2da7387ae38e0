import type { Env } from '@krapao/http';
import { platformOf, readProductionConfig } from '../config';
import { createModules } from '../modules';
import { runServer } from '../run-server';

export async function serve(env: Env): Promise<void> {
  const config = readProductionConfig(env);
  await runServer(config, createModules(platformOf(config, env)), { withDemoData: false });
}
