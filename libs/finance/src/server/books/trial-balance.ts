import type { Tx } from '@krapao/db';
import { accountText } from '@krapao/ledger';
import type { Localized } from '@krapao/protocol';
import type { BalanceRow, DayRange } from '../../contract';
import { ASSETS } from '../../contract';
import { accountCodes } from '../schema';
import { groupsOf, sumOf } from '../sum';
import { t } from '../texts';
import { type Flow, readFlows } from './flows';

/** One side of a flow. Value leaves an account as a debit, so what we owe is a credit balance. */
export interface Side extends Pick<BalanceRow, 'asset' | 'account' | 'owned' | 'name' | 'code'> {
  day: string;
  debit: number;
  credit: number;
}

export const nameOfKind = (account: string, owned: boolean): Localized =>
  owned ? t('books.ownedKind', { name: accountText(account) }) : accountText(account);

export const byAccount = (sides: readonly Side[]): [Side, ...Side[]][] =>
  [
    ...groupsOf(
      sides,
      ({ asset, account, owned }) => `${ASSETS.indexOf(asset)} ${Number(!owned)} ${account}`,
    ),
  ]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, group]) => group);

export async function readSides(tx: Tx, range: DayRange): Promise<Side[]> {
  const stored = await tx.select().from(accountCodes);
  const codes = new Map(stored.map(({ asset, account, code }) => [`${asset} ${account}`, code]));
  const names = new Map<string, Localized>();
  function sideOf(
    { day, asset }: Flow,
    account: string,
    owned: boolean,
  ): Omit<Side, 'debit' | 'credit'> {
    const name = names.get(`${owned} ${account}`) ?? nameOfKind(account, owned);
    names.set(`${owned} ${account}`, name);
    return { day, asset, account, owned, name, code: codes.get(`${asset} ${account}`) ?? '' };
  }
  return (await readFlows(tx, range)).flatMap((flow) => [
    { ...sideOf(flow, flow.fromName, flow.fromOwned), debit: flow.amount, credit: 0 },
    { ...sideOf(flow, flow.toName, flow.toOwned), debit: 0, credit: flow.amount },
  ]);
}

export async function trialBalance(tx: Tx, range: DayRange): Promise<BalanceRow[]> {
  return byAccount(await readSides(tx, range)).map((sides) => {
    const [{ asset, account, owned, name, code }] = sides;
    const opening = sumOf(sides, ({ day, debit, credit }) => (day ? 0 : debit - credit));
    const debits = sumOf(sides, ({ day, debit }) => (day ? debit : 0));
    const credits = sumOf(sides, ({ day, credit }) => (day ? credit : 0));
    return {
      asset,
      account,
      owned,
      name,
      code,
      openingHundredths: opening,
      debitHundredths: debits,
      creditHundredths: credits,
      closingHundredths: opening + debits - credits,
    };
  });
}
