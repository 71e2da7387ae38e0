import { Box } from '@chakra-ui/react';
import { type QuickRead, readOf } from '@krapao/api-client';
import { formatHundredths } from '@krapao/thai';
import { growingUpTo, ListRow, Loaded, Panel, Skeleton } from '@krapao/ui';
import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { getBalance } from '../../contract/balance';
import { useT } from '../texts';
import { PromoRow } from './promo-row';
import { usePoints } from './use-points';

export function PointsWidget(): ReactNode {
  const t = useT();
  return (
    <Loaded query={usePoints()} skeleton={<Skeleton h={16} />}>
      {(balance) => {
        const { availableHundredths: available, ledgerHundredths: whole } = balance;
        return (
          <Panel py={0}>
            <ListRow
              to="/report"
              icon={Coins}
              tone="warning"
              title={t('name')}
              subtitle={
                whole > available
                  ? t('balance.onHold', { amount: formatHundredths(whole - available) })
                  : undefined
              }
              end={
                <Box as="span" textStyle="figure" fontSize={growingUpTo(1.5, '1.375rem')}>
                  {formatHundredths(available)}
                </Box>
              }
            />
            {balance.promoHundredths > 0 && <PromoRow {...balance} />}
          </Panel>
        );
      }}
    </Loaded>
  );
}

PointsWidget.reads = (): QuickRead[] => [readOf(getBalance, {})];
