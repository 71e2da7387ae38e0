import { ConfigError, createLogger, type Env } from '@krapao/http';
import { platformOf, readConfig } from '../config';
import { createModules } from '../modules';
import { openDatabase } from '../open-database';
import { checkDatabase } from '../production/check-database';
import { reviewPurpose } from '../production/review-purpose';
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
  const db = await openDatabase(config);
  try {
    const conflicts = await reviewPurpose(env, db);
    if (conflicts.length > 0) throw new ConfigError(conflicts);
    const { status, text } = await checkDatabase(db);
    log[status === 'ok' ? 'info' : 'warn'](text);
  } finally {
    await db.close();
  }
  await runServer(config, createModules(platformOf(config, env)), { use: 'production', log });
}
