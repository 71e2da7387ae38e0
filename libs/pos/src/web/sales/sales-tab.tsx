import { Box } from '@chakra-ui/react';
import { usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatTime } from '@krapao/thai';
import { Checkbox, DayGroups, EmptyState, ListRow, Loaded, LoadMore, Panel } from '@krapao/ui';
import { Coins, CreditCard } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { listSales, type Sale, type StoreView } from '../../contract';
import { useLiveOptions } from '../store';
import { useT } from '../texts';
import { SaleSheet } from '../form-sheets';

import { useSaleAmount } from './use-sale-amount';

function SaleRow({ sale, onOpen }: { sale: Sale; onOpen(): void }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { amountSatang, refundedSatang, source } = sale;
  const amountOf = useSaleAmount(sale);
  const isWhole = refundedSatang === amountSatang;
  const end = (
    <Box as="span" textAlign="end">
      <Box as="span" display="block" textStyle="figure" color={isWhole ? 'muted' : 'success'}>
        +{amountOf(amountSatang)}
      </Box>
      {refundedSatang > 0 && (
        <Box as="span" display="block" textStyle="tiny" color="warning">
          {t(isWhole ? 'sales.refunded' : 'sales.partlyRefunded')}
        </Box>
      )}
    </Box>
  );
  return (
    <ListRow
      icon={source === 'card' ? CreditCard : Coins}
      title={sale.payer[language]}
      subtitle={`${formatTime(sale.at, language)} · ${sale.note || t(`source.${source}`)}`}
      end={end}
      onClick={onOpen}
    />
  );
}

function CounterMode(): ReactNode {
  const t = useT();
  const counterMode = useLiveOptions((options) => options.counterMode);
  return (
    <Panel py={2}>
      <Checkbox
        label={t('live.counter')}
        checked={counterMode}
        onChange={() => useLiveOptions.setState({ counterMode: !counterMode })}
      />
      <Box textStyle="tiny" color="muted">
        {t('live.counterHint')}
      </Box>
    </Panel>
  );
}

export function SalesTab({ store: { storeId, ready } }: { store: StoreView }): ReactNode {
  const t = useT();
  const query = usePagedCall(listSales, { storeId });
  const [openedId, setOpenedId] = useState<string>();
  const opened = query.data?.find(({ paymentId }) => paymentId === openedId);
  return (
    <>
      {ready && <CounterMode />}
      <Loaded query={query}>
        {(sales) =>
          sales.length === 0 ? (
            <EmptyState drawing="empty" title={t('sales.none')} text={t('sales.noneText')} />
          ) : (
            <DayGroups items={sales}>
              {(sale) => (
                <SaleRow
                  key={sale.paymentId}
                  sale={sale}
                  onOpen={() => setOpenedId(sale.paymentId)}
                />
              )}
            </DayGroups>
          )
        }
      </Loaded>
      <LoadMore query={query} />
      {opened && (
        <SaleSheet storeId={storeId} sale={opened} onClose={() => setOpenedId(undefined)} />
      )}
    </>
  );
}
