import type { Extension } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { addToSearch, recordAudit } from '@krapao/staff/server';
import { joinTexts } from '@krapao/texts';
import { taxErrors } from '../../contract';
import {
  getDocumentLink,
  getTaxReportLink,
  getTaxSummary,
  listTaxReport,
} from '../../contract/tax';
import { t } from '../texts';
import type { documentFile } from './document-file';
import { findPrintable } from './document-file';
import { reportPage, taxSummary } from './report';
import type { reportFile } from './report-file';

interface Files {
  report: ReturnType<typeof reportFile>;
  document: ReturnType<typeof documentFile>;
}

export function staffTaxCalls(keys: Keys, files: Files): Handler[] {
  return [
    handle(getTaxSummary, ({ db, input }) => db.transaction((tx) => taxSummary(tx, input.month))),
    handle(listTaxReport, ({ db, input }) => reportPage(db, keys, input.month, input.cursor)),

    // Both name buyers, with tax ids.
    handle(getTaxReportLink, ({ db, caller, input }) =>
      db.transaction(async (tx) => {
        await recordAudit(tx, caller, {
          action: 'finance.tax-download',
          subject: `month:${input.month}`,
        });
        return files.report.link(tx.now(), input);
      }),
    ),
    handle(getDocumentLink, ({ db, caller, input }) =>
      db.transaction(async (tx) => {
        const found = await findPrintable(tx, input.number);
        if (!found) throw taxErrors.refusal('document_not_found');
        await recordAudit(tx, caller, {
          action: 'finance.tax-download',
          subject: `document:${found.number}`,
        });
        return files.document.link(tx.now(), { number: found.number });
      }),
    ),
  ];
}

export const documentSearch: Extension = addToSearch({
  kind: t('search.document'),
  roles: ['finance'],
  async find(tx, { code }) {
    const found = await findPrintable(tx, code);
    if (!found) return [];
    const { number, description, day } = found;
    return [
      {
        title: joinTexts([number, description], ' · '),
        link: `/output-tax?month=${day.slice(0, 7)}&number=${number}`,
      },
    ];
  },
});
