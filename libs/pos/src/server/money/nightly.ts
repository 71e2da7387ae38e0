import type { Db, Tx } from '@krapao/db';
import { isHeldAfterRestore } from '@krapao/http';
import { defineJob, enqueue, onJob, onSchedule, type Worker } from '@krapao/jobs';
import { isTerminated, notifyMember, requireMember } from '@krapao/member/server';
import { Refusal } from '@krapao/protocol';
import { bangkokDay, formatBaht } from '@krapao/thai';
import { posErrors } from '../../contract/errors';
import { notice } from '../notices';
import type { PosPorts } from '../ports';
import type { Store } from '../schema';
import { lockStore, updateStore } from '../stores/rows';
import { sweepStore, windUpStore } from './sweep';

const sweepJob = defineJob<{ storeId: string }>('pos.sweep-store');

const FUNDED = `
  select s.id from pos.stores s
   where exists (select from ledger.accounts_view where id = s.balance_account_id and balance > held)
      or (exists (select from ledger.accounts_view where id = s.fund_account_id and balance > held)
          and exists (select from member.members_view
                       where id = s.owner_id and (status = 'terminated' or outflow_blocks ? 'identity')))`;

/** Does `work` unless the store has had its turn today, since a job may run twice. */
function onceToday(
  db: Db,
  storeId: string,
  work: (tx: Tx, store: Store) => Promise<void>,
): Promise<void> {
  return db.transaction(async (tx) => {
    const store = await lockStore(tx, { storeId });
    const today = bangkokDay(tx.now());
    if (store.sweptOn === today) return;
    await updateStore(tx, store, { sweptOn: today });
    await work(tx, store);
  });
}

async function sweepTonight(db: Db, ports: PosPorts, storeId: string): Promise<void> {
  try {
    await onceToday(db, storeId, async (tx, store) => {
      if (isTerminated(await requireMember(tx, store.ownerId)))
        return windUpStore(tx, ports, store);
      const { amountSatang } = await sweepStore(tx, ports, store, 'nightly');
      await notifyMember(
        tx,
        store.ownerId,
        notice('swept', { name: store.name, amount: formatBaht(amountSatang) }),
      );
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (posErrors.is(error, 'nothing_to_move', 'sweep_too_small')) return;
    await onceToday(db, storeId, async (tx, store) => {
      await updateStore(tx, store, { sweepFailed: true });
      if (!store.sweepFailed)
        await notifyMember(tx, store.ownerId, notice('sweepFailed', { name: store.name }));
    });
  }
}

export const sweepWorkers = (ports: PosPorts): Worker[] => [
  onSchedule('5 0 * * *', 'pos.sweep', async (db) => {
    // The backup may lack a sweep that has already reached a bank.
    if (await isHeldAfterRestore(db)) return;
    for (const { id } of await db.query<{ id: string }>(FUNDED))
      await db.transaction((tx) => enqueue(tx, sweepJob, { storeId: id }));
  }),
  onJob(sweepJob, ({ storeId }, { db }) => sweepTonight(db, ports, storeId)),
];
