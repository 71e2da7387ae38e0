import type { Tx } from '@krapao/db';
import { beforeCursor, CONSOLE_PAGE, toPage } from '@krapao/http';
import { accountsWithRole, entriesView, journalsView } from '@krapao/ledger';
import { and, between, desc, eq, gt, sql } from 'drizzle-orm';
import { MOVES_BETWEEN, type Stretch } from '../books/moves';
import { t } from '../texts';
import { type Figure, sumsOver, wholeOf } from './figure';
import { ledgerRow } from './flow-figure';
import { creditDays, creditUses, freeCredit } from './schema';

interface CreditMove {
  id: number;
  day: string;
  amount: number;
  /** Null for a system account. */
  payer: number | null;
  payee: number | null;
  isBought: boolean;
  isUse: boolean;
}

const CREDIT_MOVES = `
  select m.id, to_char(day, 'YYYY-MM-DD') as day, amount,
         case when from_owned then from_id end as payer, case when to_owned then to_id end as payee,
         coalesce((select source like 'payment:%' from ledger.journals_view where id = journal_id), false) as "isBought",
         from_owned and not to_owned and to_name = any($3) as "isUse"
    from (${MOVES_BETWEEN}) m where asset = 'credit' order by m.id`;

const SAVE_USES = `
  with uses as (insert into finance.credit_uses
                select * from unnest($1::bigint[], $2::date[], $3::bigint[], $4::bigint[]) returning *)
  insert into finance.credit_days as old select day, sum(paid), sum(free) from uses group by day
  on conflict (day) do update set paid = old.paid + excluded.paid, free = old.free + excluded.free`;

const SAVE_FREE = `
  insert into finance.free_credit select * from unnest($1::bigint[], $2::bigint[])
  on conflict (account_id) do update set hundredths = excluded.hundredths`;

/** Credit is free unless a payment gave it, and an account spends its free credit first. */
export async function addCreditUses(tx: Tx, { after, through }: Stretch): Promise<void> {
  const moves = await tx.query<CreditMove>(CREDIT_MOVES, [
    after,
    through,
    accountsWithRole('income'),
  ]);
  if (moves.length === 0) return;
  const ids = moves.flatMap(({ payer, payee }) => [payer ?? 0, payee ?? 0]);
  const stored = await tx
    .select()
    .from(freeCredit)
    .where(sql`${freeCredit.accountId} = any(${sql.param(ids)})`);
  const left = new Map(stored.map(({ accountId, hundredths }) => [accountId, hundredths]));
  const uses = [];
  for (const { id, day, amount, payer, payee, isBought, isUse } of moves) {
    const given = isBought ? 0 : amount;
    const free = payer ? Math.min(amount, left.get(payer) ?? 0) : given;
    if (payer) left.set(payer, (left.get(payer) ?? 0) - free);
    if (payee) left.set(payee, (left.get(payee) ?? 0) + free);
    if (isUse) uses.push({ id, day, paid: amount - free, free });
  }
  await tx.query(SAVE_USES, [
    uses.map(({ id }) => id),
    uses.map(({ day }) => day),
    uses.map(({ paid }) => paid),
    uses.map(({ free }) => free),
  ]);
  await tx.query(SAVE_FREE, [[...left.keys()], [...left.values()]]);
}

export const creditFigures: Figure[] = (['paid', 'free'] as const).map((kind) => ({
  key: `credit-${kind}`,
  group: 'ai',
  label: t(`figures.${kind}Credit`),
  unit: 'credit',
  roles: ['finance'],
  async over(tx, spans) {
    const { from, to } = wholeOf(spans);
    return sumsOver(
      spans,
      await tx
        .select({ day: creditDays.day, value: creditDays[kind] })
        .from(creditDays)
        .where(between(creditDays.day, from, to)),
    );
  },
  async rows(tx, { from, to }, cursor) {
    const found = await tx
      .select({
        id: creditUses.entryId,
        value: creditUses[kind],
        at: entriesView.at,
        reason: entriesView.reason,
        reference: journalsView.reference,
      })
      .from(creditUses)
      .innerJoin(entriesView, eq(entriesView.id, creditUses.entryId))
      .innerJoin(journalsView, eq(journalsView.id, entriesView.journalId))
      .where(
        and(
          between(creditUses.day, from, to),
          gt(creditUses[kind], 0),
          beforeCursor(creditUses.entryId, cursor),
        ),
      )
      .orderBy(desc(creditUses.entryId))
      .limit(CONSOLE_PAGE + 1);
    return toPage(found.map(ledgerRow), CONSOLE_PAGE, ({ id }) => id);
  },
}));
