import { onSchedule } from '@krapao/jobs';
import { requestOutcome } from '@krapao/protocol';
import { changeSetting, settingsModule } from '@krapao/settings';
import { appSettings } from './app-settings';
import { handle } from './calls/handler';
import { settleOutcome } from './calls/idempotency';
import { KEPT_REPLY_PURPOSE, pruneKeptReplies } from './calls/kept-replies';
import { pruneRateCounters } from './calls/rate-limit';
import type { ServerModule } from './module';

const httpModule: ServerModule = {
  name: 'http',
  migrations: import.meta.glob('./migrations/*.sql', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
  settings: Object.values(appSettings),
  calls: [
    handle(requestOutcome, ({ db, caller, input }) =>
      settleOutcome(db, caller, input.idempotencyKey),
    ),
  ],
  workers: [
    onSchedule('17 * * * *', 'http.prune-rate-counters', pruneRateCounters),
    onSchedule('*/10 * * * *', 'http.prune-kept-replies', pruneKeptReplies),
  ],
  sealed: { 'http.kept_replies.reply': KEPT_REPLY_PURPOSE },
  personalData: {
    tables: {
      'http.idempotency_keys': {
        export: { withheld: 'Receipts that the ledger’s history repeats' },
        erase: { kept: 'Proof that each payment was made once' },
      },
    },
  },
  demo: [
    {
      id: 'allow-dev-tools',
      daysAgo: 1,
      time: '00:00',
      run: (tx) => changeSetting(tx, appSettings.blockDevTools, { value: false, by: 'demo' }),
    },
  ],
};

/** Every server begins with these. */
export const baseModules: readonly ServerModule[] = [settingsModule, httpModule];
