import { defineExtensionPoint, type Queryable, type Tx } from '@krapao/db';
import { changeSetting, defineSetting, pastChanges, readSettings } from '@krapao/settings';
import { appSettings } from './app-settings';
import { t } from './texts';

/**
 * On from a restore until finance has reconciled what the backup lacks. No module lists it, so the
 * console's settings cannot lift it. `deploy/restore.sh` knows its key.
 */
const restoreHold = defineSetting({
  key: 'app.heldAfterRestore',
  kind: 'flag',
  label: t('settings.heldAfterRestore'),
  initial: false,
});

/** Serial numbers that must never be given twice, such as those of tax invoices. */
export interface NumberedSeries {
  /** Each series that may have been used between `since` and now, with the last number known here. */
  list(db: Queryable, since: Date): Promise<{ series: string; last: number }[]>;
  /** The next number follows `last`. Those before it were given in the gap, and are lost. */
  resume(tx: Tx, series: string, last: number): Promise<void>;
}

export const numberedSeries = defineExtensionPoint<NumberedSeries>('http.numbered-series');

/** While it is, nothing may send money out or give a serial number. */
export async function isHeldAfterRestore(db: Queryable): Promise<boolean> {
  // Not by `readSetting`, whose memory would not hear of a restore at once.
  return (await heldSince(db)) !== undefined;
}

/** Undefined unless it is held. */
export async function heldSince(db: Queryable): Promise<Date | undefined> {
  const [latest] = await pastChanges(db, restoreHold.key);
  return latest?.value ? new Date(latest.from) : undefined;
}

export const setRestoreHold = (tx: Tx, value: boolean, by: string): Promise<void> =>
  changeSetting(tx, restoreHold, { value, by });

/** Whether members are kept out, by the switch or by a restore. */
export async function isInMaintenance(db: Queryable): Promise<boolean> {
  const on = await readSettings(db, { bySwitch: appSettings.maintenance, byRestore: restoreHold });
  return on.bySwitch || on.byRestore;
}
