import type { Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { notifyMember } from '@krapao/member/server';
import type { DoneOrAsked, ParsedInput } from '@krapao/protocol';
import { defineApproval, DONE, recordAudit, requestApproval } from '@krapao/staff/server';
import { formatBaht } from '@krapao/thai';
import { setStoreLimit } from '../../contract/staff';
import { notice } from '../notices';
import { dailyLimitOf } from '../stores/readiness';
import { lockTradingStore, updateStore } from '../stores/rows';
import { t } from '../texts';
import { storeVersions } from './versions';

type Limit = ParsedInput<typeof setStoreLimit>;

export const limitRise = defineApproval<Limit>({
  kind: 'pos.limit',
  roles: ['shop'],
  errors: setStoreLimit.errors,
});

export async function setLimit(tx: Tx, { storeId, dailyLimitSatang }: Limit): Promise<void> {
  const store = await lockTradingStore(tx, { storeId });
  await updateStore(tx, store, { dailyLimitSatang });
  const amount = formatBaht(await dailyLimitOf(tx, { ...store, dailyLimitSatang }));
  await notifyMember(tx, store.ownerId, notice('limit', { name: store.name, amount }));
}

export async function proposeLimit(
  tx: Tx,
  keys: Keys,
  caller: StaffCaller,
  { version, ...limit }: Limit,
): Promise<DoneOrAsked> {
  const store = await lockTradingStore(tx, { storeId: limit.storeId });
  storeVersions.require(store, version);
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
    summary: t('approvals.raiseLimit', { name: store.name, ownerId: store.ownerId, change }),
  });
}
