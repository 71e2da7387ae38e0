import type { Queryable, Tx } from '@krapao/db';
import { beforeCursor, handle, handleOnce, type Handler, PHONE_PAGE, toPage } from '@krapao/http';
import { readAccount } from '@krapao/ledger';
import { notifyMember, verifyPin } from '@krapao/member/server';
import { invalidInput, type ParsedInput } from '@krapao/protocol';
import { and, desc, eq } from 'drizzle-orm';
import { posErrors } from '../../contract/errors';
import {
  getStatement,
  getStoreMoney,
  listSweeps,
  moveStoreMoney,
  setAwardRate,
  setSweep,
  statementFileLink,
  type StoreMoney,
} from '../../contract/money';
import { awardRateOf } from '../awards/rows';
import { notice } from '../notices';
import type { PosContext, PosPorts } from '../ports';
import type { Store } from '../schema';
import { changeOwnStore, lockOwnStore, ownStore, withOwnersPin } from '../stores/as-owner';
import { updateStore } from '../stores/rows';
import { t } from '../texts';
import { addMoney, emptyFund, type Moved, openPurse } from './purses';
import { sweeps } from './schema';
import { periodOf, readStatement, type StatementFile, viewSweep } from './statement';
import { sweepStore } from './sweep';

async function readPurse(db: Queryable, accountId: number | null): Promise<StoreMoney['fund']> {
  const account = accountId ? await readAccount(db, accountId) : undefined;
  return { availableSatang: account?.available ?? 0, heldSatang: account?.held ?? 0 };
}

function move(
  tx: Tx,
  ports: PosPorts,
  store: Store,
  input: ParsedInput<typeof moveStoreMoney>,
): Promise<Moved> {
  if (input.move === 'sweep') return sweepStore(tx, ports, store, 'asked');
  if (input.move === 'from_fund') return emptyFund(tx, ports, store);
  if (!input.amountSatang) throw invalidInput('amountSatang', t('amountNeeded'));
  return addMoney(
    tx,
    ports,
    store,
    input.move === 'to_fund' ? 'fund' : 'balance',
    input.amountSatang,
  );
}

export const moneyCalls = (context: PosContext, file: StatementFile): Handler[] => [
  handle(getStoreMoney, async (request) => {
    const { db } = request;
    const store = await ownStore(request);
    const { balanceAccountId, sweepAccountId, keepSatang, sweepFailed } = store;
    const terms = await context.payouts?.read(db, store.ownerId);
    return {
      sweepAccountId,
      keepSatang,
      sweepFailed,
      balance: balanceAccountId ? await readPurse(db, balanceAccountId) : null,
      accounts: terms?.accounts ?? [],
      withdrawalFeeSatang: terms?.feeSatang ?? 0,
      fund: await readPurse(db, store.fundAccountId),
      awardBasisPoints: await awardRateOf(db, store),
    };
  }),

  handle(listSweeps, async (request) => {
    const { id } = await ownStore(request);
    const rows = await request.db
      .select()
      .from(sweeps)
      .where(and(eq(sweeps.storeId, id), beforeCursor(sweeps.id, request.input.cursor)))
      .orderBy(desc(sweeps.id))
      .limit(PHONE_PAGE + 1);
    return toPage(rows.map(viewSweep), PHONE_PAGE, ({ sweepId }) => sweepId);
  }),

  handle(getStatement, async (request) =>
    readStatement(request.db, await ownStore(request), request.input.sweepId),
  ),

  handle(statementFileLink, async (request) => {
    const { db, input } = request;
    await periodOf(db, (await ownStore(request)).id, input.sweepId);
    return file.link(db.now(), input);
  }),

  // There is no way back to the card, since a dispute's debt is collected from the account that was paid.
  handle(setSweep, (request) =>
    withOwnersPin(context.keys, request, async (tx, store) => {
      const { accountId, keepSatang } = request.input;
      const card = await context.card?.(tx, store.ownerId);
      if (!card?.account || card.unavailable) throw posErrors.refusal('owner_card_not_ready');
      const terms = await context.payouts?.read(tx, store.ownerId);
      const account = terms?.accounts.find(({ id }) => id === accountId);
      if (accountId !== null && !account) throw posErrors.refusal('sweep_account_unusable');
      await openPurse(tx, store, 'balance');
      await updateStore(tx, store, { sweepAccountId: accountId, keepSatang });
      await notifyMember(
        tx,
        store.ownerId,
        notice('sweepSet', { name: store.name, to: account?.number ?? t('yourCard') }),
      );
      return {};
    }),
  ),

  handle(setAwardRate, (request) =>
    changeOwnStore(request, (tx, store) =>
      updateStore(tx, store, { awardBasisPoints: request.input.basisPoints }),
    ),
  ),

  handleOnce(moveStoreMoney, {
    prepare: ({ db, caller, input }) => verifyPin(db, context.keys, caller.memberId, input.pinCode),
    async commit(tx, request) {
      const { journal, amountSatang } = await move(
        tx,
        context,
        await lockOwnStore(tx, request),
        request.input,
      );
      return { transactionId: journal.reference, amountSatang };
    },
  }),
];
