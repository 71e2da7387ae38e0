import type { Queryable } from '@krapao/db';
import { entriesView } from '@krapao/ledger';
import { fullName, type Member } from '@krapao/member/server';
import type { Language } from '@krapao/protocol';
import { startOfBangkokMonth } from '@krapao/thai';
import { and, eq, lt, sum } from 'drizzle-orm';
import type { CardTransaction, MonthTotals } from '../../contract';
import { netOf } from '../../contract/transaction-state';
import type { Card } from '../card/find-card';
import { readAllTransactions } from '../history/read-transactions';

interface StatementLine extends CardTransaction {
  /** With its fee. */
  netSatang: number;
  balanceSatang: number;
}

export interface Statement extends MonthTotals {
  holderName: string;
  cardNo: string;
  language: Language;
  issuedAt: Date;
  /** Oldest first. */
  lines: StatementLine[];
}

/** The totals are added up from the lines, so the two agree even while money moves. */
export async function readStatement(
  db: Queryable,
  { cardNo, accountId, holder }: Card & { holder: Member },
  { month, language }: { month: string; language: Language },
): Promise<Statement> {
  const [before] = await db
    .select({ total: sum(entriesView.amount).mapWith(Number) })
    .from(entriesView)
    .where(
      and(eq(entriesView.accountId, accountId), lt(entriesView.at, startOfBangkokMonth(month))),
    );
  const openingSatang = before?.total ?? 0;

  let balanceSatang = openingSatang;
  let inSatang = 0;
  let outSatang = 0;
  const lines = (await readAllTransactions(db, accountId, { month })).reverse().map((line) => {
    const netSatang = netOf(line);
    balanceSatang += netSatang;
    if (netSatang > 0) inSatang += netSatang;
    else outSatang -= netSatang;
    return { ...line, netSatang, balanceSatang };
  });
  return {
    month,
    openingSatang,
    inSatang,
    outSatang,
    closingSatang: balanceSatang,
    lines,
    holderName: fullName(holder)[language],
    cardNo,
    language,
    issuedAt: db.now(),
  };
}
