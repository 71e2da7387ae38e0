import { ConfigError, createLogger, type Env } from '@krapao/http';
import { platformOf, readConfig } from '../config';
import { createModules } from '../modules';
import { reviewSettings } from '../production/review-settings';
import { runServer } from '../run-server';

export async function serve(env: Env): Promise<void> {
  const { problems, warnings } = reviewSettings(env);
  if (problems.length > 0) {
    throw new ConfigError([...problems, ...warnings.map((text) => `(warning) ${text}`)]);
  }
  const config = readConfig(env);
  const log = createLogger(config.LOG_LEVEL);
  for (const warning of warnings) log.warn(warning);
  await runServer(config, createModules(platformOf(config, env)), { use: 'production', log });
}
