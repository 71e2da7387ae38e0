import type { Platform, ServerModule } from '@krapao/http';
import { onJob } from '@krapao/jobs';
import { linePusher } from './line/line-pusher';
import { linePush } from './line/send-line-message';

// Ten retries end within the 24 hours for which LINE remembers a retry key.
const PUSHES = { retries: 10, batch: { concurrency: 32, gatherMs: 100 } };

export function messagingModule({ env }: Platform): ServerModule {
  const push = linePusher(env);
  return {
    name: 'messaging',
    workers: [onJob(linePush, (message, { jobId }) => push(message, jobId), PUSHES)],
  };
}
