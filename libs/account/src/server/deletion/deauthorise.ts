import type { Tx } from '@krapao/db';
import type { Platform } from '@krapao/http';
import { defineJob, enqueue, onJob, PermanentFailure, type Worker } from '@krapao/jobs';
import type { Keys } from '@krapao/keys';
import { lineChannel } from '@krapao/member/server';

const PURPOSE = 'line-access-token';

const deauthoriseJob = defineJob<{ sealedToken: string }>('account.deauthorise-line');

/** LINE requires it of an app that a member leaves. As a job, an outage there stops no deletion. */
export const deauthoriseLine = (tx: Tx, keys: Keys, accessToken: string): Promise<void> =>
  enqueue(tx, deauthoriseJob, { sealedToken: keys.encrypt(PURPOSE, accessToken) });

export function deauthoriseWorker({ env, keys }: Platform): Worker {
  const channel = lineChannel(env);
  return onJob(deauthoriseJob, async ({ sealedToken }) => {
    if (!channel) throw new PermanentFailure('LINE_LOGIN_CHANNEL_SECRET is not set.');
    await channel.deauthorise(keys.decrypt(PURPOSE, sealedToken));
  });
}
