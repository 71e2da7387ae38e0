import type { Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { DoneOrAsked, ParsedInput } from '@krapao/protocol';
import { defineApproval, DONE, recordAudit, requestApproval } from '@krapao/staff/server';
import { formatBaht } from '@krapao/thai';
import { setStoreLimit } from '../../contract/staff';
import { dailyLimitOf } from '../stores/readiness';
import { lockTradingStore, updateStore } from '../stores/rows';
import { NOTICES, tellOwner } from './notices';

type Limit = ParsedInput<typeof setStoreLimit>;

export const limitRise = defineApproval<Limit>({
  kind: 'pos.limit',
  roles: ['shop'],
  errors: setStoreLimit.errors,
});

export async function setLimit(tx: Tx, { storeId, dailyLimitSatang }: Limit): Promise<void> {
  const store = await lockTradingStore(tx, { storeId });
  await updateStore(tx, store, { dailyLimitSatang });
  await tellOwner(tx, store, NOTICES.limit(await dailyLimitOf(tx, { ...store, dailyLimitSatang })));
}

export async function proposeLimit(
  tx: Tx,
  keys: Keys,
  caller: StaffCaller,
  limit: Limit,
): Promise<DoneOrAsked> {
  const store = await lockTradingStore(tx, { storeId: limit.storeId });
  const before = await dailyLimitOf(tx, store);
  const after = await dailyLimitOf(tx, { ...store, dailyLimitSatang: limit.dailyLimitSatang });
  const record = { subject: `member:${store.ownerId}`, details: limit };

  if (after <= before) {
    await setLimit(tx, limit);
    await recordAudit(tx, caller, { ...record, action: limitRise.kind });
    return DONE;
  }
  const change = `${formatBaht(before)} → ${formatBaht(after)}`;
  return requestApproval(tx, keys, caller, limitRise, {
    ...record,
    data: limit,
    summary: {
      th: `เพิ่มวงเงินขายต่อวันของร้าน “${store.name}” (เจ้าของ ${store.ownerId}): ${change}`,
      en: `Raise the daily limit of “${store.name}” (owner ${store.ownerId}): ${change}`,
    },
  });
}
