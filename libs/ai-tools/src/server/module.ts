import type { Platform } from '@krapao/http';
import { onJob, onSchedule } from '@krapao/jobs';
import type { ModuleWithUploads } from '@krapao/media/server';
import type { Setting } from '@krapao/settings';
import { ENGINES, EXAMPLE_PICTURE, TOOLS } from '../contract';
import { auditJobs } from './audit';
import { consoleCalls } from './calls/console-calls';
import { conversationCalls } from './calls/conversation-calls';
import { exampleCalls } from './calls/example-calls';
import { jobCalls } from './calls/job-calls';
import { memberCalls } from './calls/member-calls';
import { versionCalls } from './calls/version-calls';
import { costTile } from './costs/tile';
import { costCaps } from './costs/caps';
import { costRates } from './costs/rates';
import { createPipeline } from './create-pipeline';
import { aiDemo } from './demo';
import { exampleSteps } from './demo-examples';
import { aiPersonalData } from './personal-data';
import { releaseLostJobs } from './pipeline/end-job';
import { queueOf } from './pipeline/pipeline';
import { runJob } from './pipeline/run-job';
import { serveStreams } from './pipeline/stream';
import type { Billing } from './ports';
import { connectGemini } from './providers/gemini/client';
import { deleteStaleCopies } from './providers/gemini/files';
import { aiSettings, settingsOf } from './settings';
import { threadExport } from './threads/export-thread';

const WORKER = { retries: 2, timeoutSeconds: 1200 };

export function aiToolsModule(platform: Platform, billing: Billing): ModuleWithUploads {
  const pipeline = createPipeline(platform, billing);
  const download = threadExport(platform.keys);
  const inputs = TOOLS.flatMap(({ inputs = [], slots = [] }) =>
    [...inputs, ...slots].map(({ purpose }) => purpose),
  );
  return {
    name: 'ai-tools',
    extensions: [costTile],
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [
      ...jobCalls(pipeline),
      ...conversationCalls(platform, download),
      ...memberCalls(pipeline),
      ...consoleCalls(pipeline),
      ...exampleCalls,
      ...versionCalls(pipeline),
    ],
    routes: serveStreams,
    downloads: [download],
    uploads: [...new Set(inputs), EXAMPLE_PICTURE],
    workers: [
      ...ENGINES.map((engine) =>
        onJob(queueOf(engine), ({ jobId }, { db }) => runJob(db, pipeline, jobId), {
          ...WORKER,
          concurrency: pipeline.engines[engine].atOnce ?? 8,
        }),
      ),
      onSchedule('* * * * *', 'ai-tools.delete-copies', (db) =>
        deleteStaleCopies(db, connectGemini(platform.env)),
      ),
      onSchedule('* * * * *', 'ai-tools.release-lost', (db) => releaseLostJobs(db, pipeline)),
    ],
    settings: [
      ...[aiSettings, costCaps, costRates].flatMap((group): Setting[] => Object.values(group)),
      ...TOOLS.flatMap(settingsOf),
    ],
    personalData: aiPersonalData,
    audit: auditJobs,
    demo: [...exampleSteps(pipeline.library), ...aiDemo(pipeline)],
  };
}
