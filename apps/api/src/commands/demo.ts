import { pathToFileURL } from 'node:url';
import { createLogger, type CreateSandbox, type Env } from '@krapao/http';
import { builtApp } from '../built-app';
import { DEMO_SECRETS, platformOf, readConfig, readLocation } from '../config';
import { createModules } from '../modules';
import { runServer } from '../run-server';

export async function demo(givenEnv: Env): Promise<void> {
  // By path, so that no stand-in is part of the production bundle.
  const bundle = pathToFileURL(builtApp('sandbox', 'sandbox.js')).href;
  const { createSandbox } = (await import(/* @vite-ignore */ bundle)) as {
    createSandbox: CreateSandbox;
  };

  const baseUrl = `http://127.0.0.1:${readLocation(givenEnv).PORT}`;
  const defaults = { ...DEMO_SECRETS, PUBLIC_URL: baseUrl, LOG_LEVEL: 'warn', DRAIN_SECONDS: '0' };
  const given = Object.fromEntries(Object.entries(givenEnv).filter(([, value]) => value));
  // Anyone who reaches the sandbox can be any member, so it stays on loopback.
  const sandbox = createSandbox({
    baseUrl,
    env: { ...defaults, ...given, HOST: '127.0.0.1' },
    async skipWaits(db) {
      for (const module of modules) await module.skipWaits?.(db);
    },
  });

  const config = readConfig(sandbox.env);
  const modules = createModules(platformOf(config, sandbox.env), givenEnv.DOMAINS?.split(','));
  const log = createLogger(config.LOG_LEVEL);
  // Under `nx serve`, Vite has the pages.
  const withPages = !given.KRAPAO_BEHIND_VITE;
  await runServer(config, [...modules, ...sandbox.modules], { use: 'demo', log, withPages });
  console.log(
    `\nKrapao is running at ${config.PUBLIC_URL}/\nIts console is at ${config.PUBLIC_URL}/console/\nIts sandbox is at ${config.PUBLIC_URL}/sandbox/\n`,
  );
}
