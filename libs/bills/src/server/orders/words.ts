import type { Localized } from '@krapao/protocol';
import { maskNumber } from '@krapao/thai';
import type { Biller, Order } from '../schema';
import { t } from '../texts';

export const referencesOf = ({
  account,
  reference2,
  reference3,
}: Pick<Order, 'account' | 'reference2' | 'reference3'>): string[] => [
  account,
  reference2,
  reference3,
];

export function columnsOf([
  account = '',
  reference2 = '',
  reference3 = '',
]: readonly string[]): Pick<Order, 'account' | 'reference2' | 'reference3'> {
  return { account, reference2, reference3 };
}

/** For statements and messages, which outlive the member, so the account is masked. */
export function describeOrder({ product }: Biller, account: string): Localized {
  return t(`description.${product.kind}`, { name: product.name, account: maskNumber(account) });
}
