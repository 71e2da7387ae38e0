import { CSV_TYPE } from '@krapao/csv';
import { defineDownload, handle, type Download, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { requireMember } from '@krapao/member/server';
import { PDF_TYPE } from '@krapao/pdf';
import type { ParsedInput } from '@krapao/protocol';
import { getReport, getStatementLink } from '../../contract';
import { findCard, requireCard } from '../card/find-card';
import { monthlyTotals } from './monthly-totals';
import { readStatement } from './statement';
import { statementCsv } from './statement-csv';
import { statementPdf } from './statement-pdf';

type StatementFile = Download<ParsedInput<typeof getStatementLink> & { memberId: string }>;

export function statementFile(keys: Keys): StatementFile {
  return defineDownload(
    keys,
    'wallet/statementFile',
    async (db, { memberId, format, ...which }) => {
      const holder = await requireMember(db, memberId);
      if (holder.status !== 'active') return undefined;
      const statement = await readStatement(
        db,
        { ...(await requireCard(db, memberId)), holder },
        which,
      );
      const name = `gcard-statement-${which.month}.${format}`;
      return format === 'pdf'
        ? { name, type: PDF_TYPE, body: await statementPdf(statement) }
        : { name, type: CSV_TYPE, body: await statementCsv(statement) };
    },
  );
}

export function reportCalls(file: StatementFile): Handler[] {
  return [
    handle(getReport, async ({ db, caller }) => {
      const card = await findCard(db, caller.memberId);
      return card ? monthlyTotals(db, card) : [];
    }),
    handle(getStatementLink, async ({ db, caller: { memberId }, input }) => {
      await requireCard(db, memberId);
      return file.link(db.now(), { ...input, memberId });
    }),
  ];
}
