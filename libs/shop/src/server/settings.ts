import type { Queryable } from '@krapao/db';
import { isComplete, readIssuer } from '@krapao/payments/server';
import { defineSetting, readSetting } from '@krapao/settings';
import { t } from './texts';

export const settings = {
  standardFee: defineSetting({
    key: 'shop.standardFee',
    kind: 'hundredths',
    label: t('settings.standardFee'),
    initial: 4000,
    range: [0, 500_000],
  }),
  expressFee: defineSetting({
    key: 'shop.expressFee',
    kind: 'hundredths',
    label: t('settings.expressFee'),
    initial: 8000,
    range: [0, 500_000],
  }),
  freeFrom: defineSetting({
    key: 'shop.freeFrom',
    kind: 'hundredths',
    label: t('settings.freeFrom'),
    initial: 80_000,
    range: [0, 100_000_000],
  }),
  returnDays: defineSetting({
    key: 'shop.returnDays',
    kind: 'count',
    label: t('settings.returnDays'),
    initial: 7,
    range: [0, 90],
  }),
  returnAddress: defineSetting({
    key: 'shop.returnAddress',
    kind: 'text',
    label: t('settings.returnAddress'),
    initial: '',
  }),
  carrier: defineSetting({
    key: 'shop.carrier',
    kind: 'text',
    label: t('settings.carrier'),
    initial: '',
    accepts: (name) => name.length <= 60,
    harmless: 'Wording',
  }),
  transitDays: defineSetting({
    key: 'shop.transitDays',
    kind: 'count',
    label: t('settings.transitDays'),
    initial: 14,
    range: [1, 90],
  }),
};

/** Nothing is sold while a tax invoice could not name its seller. */
export async function isShopOpen(db: Queryable): Promise<boolean> {
  return isComplete(await readIssuer(db));
}

export async function readReturnAddress(db: Queryable): Promise<string> {
  const { name, address } = await readIssuer(db);
  return (await readSetting(db, settings.returnAddress)) || `${name} ${address}`;
}
