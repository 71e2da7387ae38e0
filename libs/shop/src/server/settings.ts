import type { Queryable } from '@krapao/db';
import { defineSetting, readSettings } from '@krapao/settings';
import { parseTaxId } from '@krapao/thai';
import { HEAD_OFFICE, parseBranch } from '../contract';
import type { Issuer } from './schema';
import { t } from './texts';

export const settings = {
  vat: defineSetting({
    key: 'shop.vat',
    kind: 'basisPoints',
    label: t('settings.vat'),
    initial: 700,
    range: [0, 3000],
  }),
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
  transitDays: defineSetting({
    key: 'shop.transitDays',
    kind: 'count',
    label: t('settings.transitDays'),
    initial: 14,
    range: [1, 90],
  }),
  sellerName: defineSetting({
    key: 'shop.sellerName',
    kind: 'text',
    label: t('settings.sellerName'),
    initial: '',
    harmless: 'Wording',
  }),
  sellerAddress: defineSetting({
    key: 'shop.sellerAddress',
    kind: 'text',
    label: t('settings.sellerAddress'),
    initial: '',
    harmless: 'Wording',
  }),
  sellerTaxId: defineSetting({
    key: 'shop.sellerTaxId',
    kind: 'text',
    label: t('settings.sellerTaxId'),
    initial: '',
    accepts: (typed) => typed === '' || parseTaxId(typed) !== null,
    harmless: 'Wording',
  }),
  sellerBranch: defineSetting({
    key: 'shop.sellerBranch',
    kind: 'text',
    label: t('settings.sellerBranch'),
    initial: HEAD_OFFICE,
    accepts: (typed) => typed === '' || parseBranch(typed) !== null,
    harmless: 'Wording',
  }),
};

/** A tax id or branch that is not valid comes back empty. */
export async function readIssuer(db: Queryable): Promise<Issuer> {
  const { sellerName, sellerAddress, sellerTaxId, sellerBranch } = await readSettings(db, settings);
  return {
    name: sellerName,
    address: sellerAddress,
    taxId: parseTaxId(sellerTaxId) ?? '',
    branch: parseBranch(sellerBranch) ?? '',
  };
}

/** Nothing is sold while a tax invoice could not name its seller. */
export async function isShopOpen(db: Queryable): Promise<boolean> {
  return Object.values(await readIssuer(db)).every(Boolean);
}

export async function readReturnAddress(db: Queryable): Promise<string> {
  const { returnAddress, sellerName, sellerAddress } = await readSettings(db, settings);
  return returnAddress || `${sellerName} ${sellerAddress}`;
}
