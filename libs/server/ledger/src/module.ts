import type { ServerModule } from '@krapao/http';
import { onSchedule } from '@krapao/jobs';
import { auditLedger } from './audit';
import { expireHolds } from './holds';
import { addUpMonths } from './month-totals';
import { snapshotSystemAccounts } from './snapshots';

const RECORD = { export: 'included', erase: { kept: 'A financial record, by law' } } as const;

export const ledgerModule: ServerModule = {
  name: 'ledger',
  migrations: import.meta.glob('./migrations/*.sql', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
  workers: [
    onSchedule('* * * * *', 'ledger.expire-holds', expireHolds),
    onSchedule('* * * * *', 'ledger.add-up-months', addUpMonths),
    onSchedule('7 * * * *', 'ledger.snapshot', snapshotSystemAccounts),
  ],
  audit: auditLedger,
  // The domain that owns an account exports its statement.
  personalData: {
    tables: { 'ledger.accounts': RECORD, 'ledger.journals': RECORD, 'ledger.holds': RECORD },
  },
};
