import type { Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { accountsWithRole } from '@krapao/ledger';
import type { ModuleWithPayments, Seller } from '@krapao/payments/server';
import type { HolderOfCard } from './ledger-browser';

/** A port: the bonuses of `limit` people in a time, after a member id and in the ids' order. */
export type ReadBonuses = (
  tx: Tx,
  asked: { from: Date; until: Date; afterMemberId: string; limit: number },
) => Promise<{ memberId: string; plan: string; earnedSatang: number; withholdingSatang: number }[]>;

export interface FinancePorts {
  holderOfCard?: HolderOfCard;
  /** By which it learns what is sold. */
  allModules?(): readonly ModuleWithPayments[];
  readBonuses?: ReadBonuses;
}

export interface Context {
  keys: Keys;
  sellers(): Seller[];
}

/** The accounts whose income bears VAT. */
export const salesAccounts = ({ sellers }: Context): string[] => [
  ...new Set([
    ...accountsWithRole('sales'),
    ...sellers().flatMap(({ salesAccount }) => salesAccount ?? []),
  ]),
];

export const incomeAccounts = (context: Context): string[] => [
  ...salesAccounts(context),
  ...accountsWithRole('income'),
];
