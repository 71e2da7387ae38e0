import { formatBaht } from '@krapao/thai';
import { Button, Columns } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

const COMMON_SATANG = [20, 30, 50, 100, 200, 300, 500, 800].map((baht) => baht * 100);

interface CommonAmountsProps {
  sold: readonly number[];
  chosen: number;
  onChoose(amountSatang: number): void;
}

export const wholeBaht = (satang: number): string => formatBaht(satang).replace(/\.00$/, '');

/** The usual amounts, of those that the network sells. */
export function CommonAmounts({ sold, chosen, onChoose }: CommonAmountsProps): ReactNode {
  const t = useT();
  return (
    <Columns role="group" aria-label={t('mobile.common')} count={4} gap={2}>
      {COMMON_SATANG.filter((satang) => sold.includes(satang)).map((satang) => (
        <Button
          key={satang}
          px={0}
          variant={satang === chosen ? undefined : 'secondary'}
          aria-pressed={satang === chosen}
          onClick={() => onChoose(satang)}
        >
          {wholeBaht(satang)}
        </Button>
      ))}
    </Columns>
  );
}
