import type { Queryable } from '@krapao/db';
import { defineSetting, readSetting } from '@krapao/settings';

export const storeFee = defineSetting({
  key: 'pos.fee',
  kind: 'basisPoints',
  label: { th: 'ค่าธรรมเนียมร้านค้า (%)', en: 'Store fee (%)' },
  initial: 350,
});

export const readStoreFee = (db: Queryable): Promise<number> => readSetting(db, storeFee);
