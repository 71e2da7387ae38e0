import { Chips, useFilter } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from './texts';

interface Ranked {
  bonus: number;
  createdAt: string;
  popularity?: number;
}

const ORDERS = {
  bonus_desc: (a: Ranked, b: Ranked) => b.bonus - a.bonus,
  bonus_asc: (a: Ranked, b: Ranked) => a.bonus - b.bonus,
  newest: (a: Ranked, b: Ranked) => b.createdAt.localeCompare(a.createdAt),
  oldest: (a: Ranked, b: Ranked) => a.createdAt.localeCompare(b.createdAt),
  popularity: (a: Ranked, b: Ranked) => (b.popularity ?? 0) - (a.popularity ?? 0),
};
const SORTS = Object.keys(ORDERS) as (keyof typeof ORDERS)[];

interface SortedProps<Item> {
  items: readonly Item[];
  children(items: Item[]): ReactNode;
}

/** The programme's sort options over friends or bots. The choice is kept in the address. */
export function Sorted<Item extends Ranked>({ items, children }: SortedProps<Item>): ReactNode {
  const t = useT();
  const [sort = 'bonus_desc', setSort] = useFilter('sort', SORTS);
  const offered = SORTS.filter((one) => one !== 'popularity' || items[0]?.popularity !== undefined);
  const options = offered.map((value) => ({ value, label: t(`sort.${value}`) }));
  return (
    <>
      <Chips label={t('sort.label')} options={options} value={sort} onChange={setSort} />
      {children([...items].sort(ORDERS[sort]))}
    </>
  );
}
