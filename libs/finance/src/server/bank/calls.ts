import { beforeCursor, CONSOLE_PAGE, handle, type Handler, toPage } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { recordAudit } from '@krapao/staff/server';
import { and, desc, eq, gt, gte, inArray } from 'drizzle-orm';
import { financeErrors, listStatements } from '../../contract';
import {
  explainException,
  getFloatProof,
  listBankExceptions,
  removeStatement,
} from '../../contract/bank';
import { requireForwards } from '../days';
import { closings } from '../schema';
import { sumOf } from '../sum';
import { explain, onlyAtTheBank, onlyInTheBooks } from './exceptions';
import { floatProof } from './float-proof';
import { lockBank } from './items';
import { bankItems, bankLines, statements } from './schema';

export function bankCalls(keys: Keys): Handler[] {
  return [
    handle(getFloatProof, async ({ db, input: { from, to } }) => {
      if (from && to) requireForwards({ from, to });
      return db.transaction((tx) => floatProof(tx, { from, to }));
    }),

    handle(listBankExceptions, ({ db, input: { side, cursor } }) =>
      side === 'bank' ? onlyAtTheBank(db, keys, cursor) : onlyInTheBooks(db, cursor),
    ),

    handle(explainException, ({ db, caller, input }) =>
      db.transaction(async (tx) => {
        await lockBank(tx);
        const ended = await explain(tx, input);
        if (ended.length > 0)
          await recordAudit(tx, caller, {
            action: 'finance.explain',
            subject: `${input.side}:${input.id}`,
            details: {
              reason: input.explanation,
              count: ended.length,
              amountSatang: sumOf(ended, (one) => one.amountSatang),
            },
          });
        return {};
      }),
    ),

    handle(listStatements, async ({ db, input }) => {
      const found = await db
        .select()
        .from(statements)
        .where(beforeCursor(statements.id, input.cursor))
        .orderBy(desc(statements.id))
        .limit(CONSOLE_PAGE + 1);
      return toPage(
        found.map((row) => ({ ...row, importedAt: row.importedAt.toISOString() })),
        CONSOLE_PAGE,
        ({ id }) => id,
      );
    }),

    handle(removeStatement, ({ db, caller, input: { id } }) =>
      db.transaction(async (tx) => {
        await lockBank(tx);
        const [statement] = await tx.select().from(statements).where(eq(statements.id, id));
        if (!statement) return {};
        const [closed] = await tx
          .select()
          .from(closings)
          .where(
            and(
              gt(closings.openFrom, statement.firstDay),
              gte(closings.closedAt, statement.importedAt),
            ),
          );
        if (closed) throw financeErrors.refusal('month_closed');
        const own = eq(bankLines.statementId, id);
        const lineIds = tx.select({ id: bankLines.id }).from(bankLines).where(own);
        await tx
          .update(bankItems)
          .set({ lineId: null, bankedOn: null })
          .where(inArray(bankItems.lineId, lineIds));
        await tx.delete(bankLines).where(own);
        await tx.delete(statements).where(eq(statements.id, id));
        const { firstDay, lastDay, lines } = statement;
        await recordAudit(tx, caller, {
          action: 'finance.remove-statement',
          subject: `statement:${id}`,
          details: { firstDay, lastDay, lines },
        });
        return {};
      }),
    ),
  ];
}
