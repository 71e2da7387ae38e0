import type { Platform, ServerModule } from '@krapao/http';
import { onJob, onSchedule } from '@krapao/jobs';
import { actAsCourier } from '@krapao/member/server';
import { lineApi, lineLinks } from '@krapao/messaging';
import type { Payments } from '@krapao/payments/server';
import { notAbove } from '@krapao/settings';
import { broadcastCalls } from './broadcasts/calls';
import { resumeBroadcasts, sendJob, sendStep } from './broadcasts/send';
import { chatWorkers } from './chat/handle-event';
import { QUESTION_PURPOSE } from './chat/questions';
import { serveWebhook } from './chat/webhook';
import type { Context, InboxPorts } from './context';
import { inboxDemo } from './demo';
import { lineAccountCalls } from './menus/calls';
import { menuWorkers } from './menus/publish';
import { noticeCalls } from './notices/calls';
import { courier, pushJob } from './notices/courier';
import { pushNotice } from './notices/push-notice';
import { pushSummary, summaryJob } from './notices/summary';
import { personalData } from './personal-data';
import { prune } from './prune';
import { refreshQuota } from './quota/quota';
import { quietSettings, quotaSettings, receiptSettings } from './settings';

// Ten retries end within the 24 hours for which LINE remembers a retry key.
const PUSHES = { retries: 10, batch: { concurrency: 16, gatherMs: 100 } };

export function inboxModule(
  platform: Platform,
  payments: Payments,
  ports: InboxPorts = {},
): ServerModule {
  const line = lineApi(platform.env);
  const context: Context = {
    ...ports,
    env: platform.env,
    keys: platform.keys,
    payments,
    line,
    linkTo: lineLinks(platform),
  };
  return {
    name: 'inbox',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [...noticeCalls, ...broadcastCalls(context), ...lineAccountCalls(context)],
    routes: (app, { db }) => serveWebhook(app, db, platform),
    extensions: [actAsCourier(courier)],
    workers: [
      onJob(pushJob, (push, { db, jobId }) => pushNotice(db, context, push, jobId), PUSHES),
      onJob(summaryJob, (summary, { db, jobId }) => pushSummary(db, context, summary, jobId), {
        retries: PUSHES.retries,
      }),
      ...chatWorkers(context),
      ...menuWorkers(context),
      onJob(sendJob, ({ id }, { db }) => sendStep(db, context, id), { concurrency: 1 }),
      onSchedule('* * * * *', 'inbox.resume-messages', (db) => db.transaction(resumeBroadcasts)),
      onSchedule('* * * * *', 'inbox.refresh-quota', (db) => refreshQuota(db, line)),
      onSchedule('20 4 * * *', 'inbox.prune', prune),
    ],
    settings: [quotaSettings, receiptSettings, quietSettings].flatMap((group) =>
      Object.values(group),
    ),
    settingRules: [notAbove(receiptSettings.tinyBelow, receiptSettings.smallBelow)],
    sealed: { 'inbox.questions.text': QUESTION_PURPOSE },
    personalData,
    demo: inboxDemo,
  };
}
