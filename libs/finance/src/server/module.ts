import { templateOf } from '@krapao/csv-reader';
import { type Platform, serveImport, type ServerModule } from '@krapao/http';
import { onSchedule } from '@krapao/jobs';
import { STATEMENT_IMPORT } from '../contract/bank';
import { adjustmentCalls } from './adjustments';
import { auditBooks } from './audit';
import { bankCalls } from './bank/calls';
import { COLUMNS } from './bank/columns';
import { bankQueues } from './bank/exceptions';
import { proveFloat } from './bank/float-proof';
import { importStatement } from './bank/import-statement';
import { LINE_PURPOSE } from './bank/match';
import { bookCalls, journalSearch } from './books/calls';
import { journalFile } from './books/journal-file';
import { writeUpTax, writeUpTotals } from './books/write-up';
import type { Context, FinancePorts } from './context';
import { dashboardCalls } from './dashboard/calls';
import { booksDemo } from './demo';
import { ledgerCalls } from './ledger-browser';
import { financePersonalData } from './personal-data';
import { restoreCalls } from './restore';
import { bankSettings, treatments, withholdFrom } from './settings';
import { bonusesCall } from './tax/bonuses-of-year';
import { documentFile } from './tax/document-file';
import { BUYER_PURPOSE, documentSeries } from './tax/issue-document';
import { memberTaxCalls } from './tax/member-calls';
import { reportFile } from './tax/report-file';
import { documentSearch, staffTaxCalls } from './tax/staff-calls';

export function financeModule({ keys }: Platform, ports: FinancePorts = {}): ServerModule {
  const context: Context = {
    keys,
    sellers: () => ports.allModules?.().flatMap(({ sellers = [] }) => sellers) ?? [],
  };
  const files = {
    journal: journalFile(keys),
    report: reportFile(keys),
    document: documentFile(keys),
  };
  return {
    name: 'finance',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [
      ...ledgerCalls(ports.holderOfCard),
      ...adjustmentCalls(keys),
      ...restoreCalls(keys),
      ...dashboardCalls(context),
      ...bookCalls(context, files.journal),
      ...bankCalls(keys),
      ...staffTaxCalls(keys, files),
      ...memberTaxCalls(keys, files.document),
      bonusesCall(ports.readBonuses),
    ],
    routes: serveImport(
      STATEMENT_IMPORT,
      (request) => importStatement(context, request),
      templateOf(COLUMNS),
    ),
    downloads: Object.values(files),
    workers: [
      onSchedule('* * * * *', 'finance.write-up-tax', (db) => writeUpTax(db, context)),
      onSchedule('* * * * *', 'finance.write-up-totals', (db) => writeUpTotals(db, context)),
      onSchedule('45 6 * * *', 'finance.prove-float', (db) =>
        db.transaction((tx) => proveFloat(tx, keys)),
      ),
    ],
    extensions: [documentSeries, journalSearch, documentSearch, ...bankQueues],
    settings: [...Object.values(treatments), withholdFrom, ...Object.values(bankSettings)],
    demo: [booksDemo(context)],
    sealed: {
      'finance.documents.sealed_buyer': BUYER_PURPOSE,
      'finance.bank_lines.sealed_text': LINE_PURPOSE,
    },
    personalData: financePersonalData(keys),
    audit: auditBooks,
  };
}
