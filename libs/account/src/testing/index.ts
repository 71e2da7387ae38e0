import type { Tx } from '@krapao/db';
import type { ServerModule } from '@krapao/http';
import { openAccount, post, systemAccount } from '@krapao/ledger';
import { testAccount, testReason } from '@krapao/ledger/testing';
import { bootWithMedia, type MediaTestServer } from '@krapao/media/testing';
import { accountModule } from '../server';

/** `others` stand for the domains that `account` cannot import. */
export async function bootAccount(others: ServerModule[] = []): Promise<MediaTestServer> {
  const server: MediaTestServer = await bootWithMedia({
    modules: (platform) => [accountModule(platform, () => server.modules), ...others],
  });
  return server;
}

export function openPurse(tx: Tx, memberId: string): Promise<number> {
  return openAccount(tx, { ownerId: memberId, asset: 'baht', name: testAccount('purse') });
}

export async function payIn(tx: Tx, memberId: string, amount: number): Promise<void> {
  const from = await systemAccount(tx, 'baht', testAccount('test-funds'));
  const to = await openPurse(tx, memberId);
  await post(tx, { reason: testReason('top_up'), moves: [{ from, to, amount }] });
}
