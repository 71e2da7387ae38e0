import { defineExtensionPoint, type Queryable } from '@krapao/db';
import type { AccountName } from '@krapao/ledger';
import type { Issuer } from './issuer';

export interface OwnDocument {
  series: string;
  serial: number;
  number: string;
  kind: 'full' | 'credit_note';
  issuer: Issuer;
  buyer: { name: string; taxId?: string; branch?: string | null };
  totalSatang: number;
  vatSatang: number;
  issuedAt: Date;
}

/** A seller that issues its own tax documents. The books then only report them, and book their VAT. */
export interface OwnDocuments {
  salesAccount: AccountName;
  /** At most `limit` of those that follow each series' last known serial, in their order. */
  after(db: Queryable, last: Record<string, number>, limit: number): Promise<OwnDocument[]>;
}

export const ownTaxDocuments = defineExtensionPoint<OwnDocuments>('payments.own-tax-documents');
