import type { Db, Tx } from '@krapao/db';
import { handle, type Handler, type StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { fullName, notifyMember, requireMember } from '@krapao/member/server';
import { onApproval, recordAudit } from '@krapao/staff/server';
import {
  allowOnlineSales,
  inspectStore,
  listStores,
  reviewStore,
  setStoreLimit,
  suspendStore,
} from '../../contract/staff';
import { notice } from '../notices';
import type { Store } from '../schema';
import { lockTradingStore, requireStore, updateStore } from '../stores/rows';
import { decide } from '../stores/verify-store';
import { viewStore } from '../stores/view-store';
import { findStores } from './list-stores';
import { limitRise, proposeLimit, setLimit } from './set-limit';
import { storeVersions } from './versions';

/** Named alike in the audit log and among the notices. */
type Action = 'verify' | 'reject' | 'suspend' | 'resume' | 'allowOnline' | 'stopOnline';

/** Changes a store, audits the change and tells the owner. */
function act(
  { db, caller, input }: { db: Db; caller: StaffCaller; input: { storeId: string } },
  change: (tx: Tx, store: Store) => Promise<{ action: Action; reason?: string }>,
): Promise<Record<string, never>> {
  return db.transaction(async (tx) => {
    const store = await lockTradingStore(tx, { storeId: input.storeId });
    const { action, reason = '' } = await change(tx, store);
    const subject = `member:${store.ownerId}`;
    await recordAudit(tx, caller, {
      action: `pos.${action}`,
      subject,
      details: { storeId: input.storeId, reason: reason || undefined },
    });
    await notifyMember(tx, store.ownerId, notice(action, { name: store.name, reason }));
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
      ownerId,
      revision,

      ownerName: fullName(await requireMember(db, ownerId)),
    };
  }),
  handle(reviewStore, (request) =>
    act(request, async (tx, store) => {
      const { rejection } = request.input;
      await decide(tx, store, request.input);
      return rejection ? { action: 'reject', reason: rejection } : { action: 'verify' };
    }),
  ),
  handle(setStoreLimit, ({ db, caller, input }) =>
    db.transaction((tx) => proposeLimit(tx, keys, caller, input)),
  ),
  onApproval(keys, limitRise, setLimit),
  handle(allowOnlineSales, (request) =>
    act(request, async (tx, store) => {
      const { allowed, version } = request.input;
      storeVersions.require(store, version);
      await updateStore(tx, store, { onlineSales: allowed });
      return { action: allowed ? 'allowOnline' : 'stopOnline' };
    }),
  ),

  handle(suspendStore, (request) =>
    act(request, async (tx, store) => {
      const { suspension, version } = request.input;
      storeVersions.require(store, version);
      await updateStore(tx, store, { suspension });
      return suspension ? { action: 'suspend', reason: suspension } : { action: 'resume' };
    }),
  ),
];
