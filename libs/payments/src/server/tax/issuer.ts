import type { Queryable } from '@krapao/db';
import { defineSetting, readSettings } from '@krapao/settings';
import { HEAD_OFFICE, parseBranch, parseTaxId } from '@krapao/thai';
import { t } from '../texts';

export type Issuer = Record<'name' | 'address' | 'taxId' | 'branch', string>;

// The keys are stored with each change, so they keep the prefix of the library that first had them.
export const issuerSettings = {
  vat: defineSetting({
    key: 'shop.vat',
    kind: 'basisPoints',
    label: t('settings.vat'),
    initial: 700,
    range: [0, 3000],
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
  const { sellerName, sellerAddress, sellerTaxId, sellerBranch } = await readSettings(
    db,
    issuerSettings,
  );
  return {
    name: sellerName,
    address: sellerAddress,
    taxId: parseTaxId(sellerTaxId) ?? '',
    branch: parseBranch(sellerBranch) ?? '',
  };
}

/** Whether a tax invoice could name its seller. */
export const isComplete = (issuer: Issuer): boolean => Object.values(issuer).every(Boolean);
