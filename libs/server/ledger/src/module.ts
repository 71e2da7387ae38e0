import type { ServerModule } from '@krapao/http';
import { onSchedule } from '@krapao/jobs';
import { auditLedger } from './audit';
import { expireHolds } from './holds';
import { snapshotSystemAccounts } from './snapshots';

export const ledgerModule: ServerModule = {
  name: 'ledger',
  migrations: import.meta.glob('./migrations/*.sql', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
  workers: [
    onSchedule('* * * * *', 'ledger.expire-holds', expireHolds),
    onSchedule('7 * * * *', 'ledger.snapshot', snapshotSystemAccounts),
  ],
  audit: auditLedger,
};
