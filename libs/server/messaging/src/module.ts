import type { Platform, ServerModule } from '@krapao/http';
import { onJob } from '@krapao/jobs';
import { lineApi } from './line/line-api';
import { linePush } from './line/send-line-message';

// Ten retries end within the 24 hours for which LINE remembers a retry key.
const PUSHES = { retries: 10, batch: { concurrency: 32, gatherMs: 100 } };

export function messagingModule({ env }: Platform): ServerModule {
  const line = lineApi(env);
  return {
    name: 'messaging',
    workers: [onJob(linePush, (message, { jobId }) => line.push(message, jobId), PUSHES)],
  };
}
