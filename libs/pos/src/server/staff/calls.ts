import type { Db, Tx } from '@krapao/db';
import { handle, type Handler, type StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { fullName, notifyMember, requireMember } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import { recordAudit } from '@krapao/staff/server';
import {
  inspectStore,
  listStores,
  reviewStore,
  setStoreLimit,
  suspendStore,
} from '../../contract/staff';
import type { Store } from '../schema';
import { dailyLimitOf } from '../stores/readiness';
import { lockTradingStore, requireStore, updateStore } from '../stores/rows';
import { decide } from '../stores/verify-store';
import { viewStore } from '../stores/view-store';
import { findStores } from './list-stores';
import { NOTICES } from './notices';

/** Changes a store, audits the change and tells the owner. */
function act(
  { db, caller, input }: { db: Db; caller: StaffCaller; input: { storeId: string } },
  change: (tx: Tx, store: Store) => Promise<[action: keyof typeof NOTICES, notice: Localized]>,
): Promise<Record<string, never>> {
  return db.transaction(async (tx) => {
    const store = await lockTradingStore(tx, { storeId: input.storeId });
    const [action, { th, en }] = await change(tx, store);
    const subject = `member:${store.ownerId}`;
    await recordAudit(tx, caller, { action: `pos.${action}`, subject, details: input });
    await notifyMember(tx, await requireMember(tx, store.ownerId), {
      th: `ร้านของคุณ “${store.name}” ${th}`,
      en: `Your store “${store.name}” ${en}`,
    });
    return {};
  });
}

export const staffCalls = (keys: Keys): Handler[] => [
  handle(listStores, ({ db, input }) => findStores(db, input)),
  handle(inspectStore, async ({ db, input }) => {
    const store = await requireStore(db, input);
    const { ownerId, revision } = store;
    return {
      ...(await viewStore(db, keys, store)),
      ...{ ownerId, revision },
      ownerName: fullName(await requireMember(db, ownerId)),
    };
  }),
  handle(reviewStore, (request) =>
    act(request, async (tx, store) => {
      const { rejection } = request.input;
      await decide(tx, store, request.input);
      return rejection ? ['reject', NOTICES.reject(rejection)] : ['verify', NOTICES.verify()];
    }),
  ),
  handle(setStoreLimit, (request) =>
    act(request, async (tx, store) => {
      const { dailyLimitSatang } = request.input;
      await updateStore(tx, store, { dailyLimitSatang });
      return ['limit', NOTICES.limit(await dailyLimitOf(tx, { ...store, dailyLimitSatang }))];
    }),
  ),
  handle(suspendStore, (request) =>
    act(request, async (tx, store) => {
      const { suspension } = request.input;
      await updateStore(tx, store, { suspension });
      return suspension ? ['suspend', NOTICES.suspend(suspension)] : ['resume', NOTICES.resume()];
    }),
  ),
];
