import { afterAll, beforeAll, describe, test } from 'vitest';
import { isLiveAddress } from '../addresses';
import type { Env } from '../env';
import type { OutsideService } from '../outside-service';
import type { StandIn } from '../stand-in';
import { bootServer, type TestServer } from './boot-server';

/** Rejects before anything is sent, where the service would move real money. */
export async function checkTestService(service: OutsideService, env: Env): Promise<void> {
  const url = service.moneyUrl?.(env);
  if (url && isLiveAddress(new URL(url)))
    throw new Error(`${url} is not a test service, and these tests would move real money there.`);
  await service.connect(env)?.();
}

/**
 * Tests that hold for a stand-in and for the service that it plays. `npm run rehearse` points them at
 * the service that the environment names. They begin with the check of `krapao doctor`.
 */
export function describeProvider(
  service: OutsideService,
  standIns: StandIn[],
  define: (env: () => Env) => void,
): void {
  const { name, variable } = service;
  const isRehearsal = process.env.KRAPAO_REHEARSE === 'true';
  if (isRehearsal && !process.env[variable]) {
    test(name, ({ skip }) => skip(`skipped, since ${variable} is not set`));
    return;
  }

  describe(name, () => {
    let server: TestServer | undefined;
    const env = (): Env => server?.env ?? process.env;
    beforeAll(async () => {
      if (!isRehearsal) server = await bootServer({ modules: () => [], standIns });
      await checkTestService(service, env());
    });
    afterAll(() => server?.stop());
    define(env);
  });
}
