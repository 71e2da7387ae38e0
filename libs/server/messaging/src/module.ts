import type { Platform, ServerModule } from '@krapao/http';
import { onJob } from '@krapao/jobs';
import { linePusher } from './line/line-pusher';
import { linePush } from './line/send-line-message';

export function messagingModule({ env }: Platform): ServerModule {
  const push = linePusher(env);
  return {
    name: 'messaging',
    // Ten retries end within the 24 hours for which LINE remembers a retry key.
    workers: [onJob(linePush, (message, { jobId }) => push(message, jobId), { retries: 10 })],
  };
}
