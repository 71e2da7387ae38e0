import { usePagedCall } from '@krapao/api-client';
import { DayGroups, EmptyState, ListRow, Loaded, LoadMore, Panel } from '@krapao/ui';
import { Calculator } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { listSales, type StoreView } from '../../contract';
import { SaleSheet } from '../form-sheets';
import { storeRoute } from '../stores/store-route';
import { useT } from '../texts';
import { SaleRow } from './sale-row';

export function SalesTab({ store: { storeId, ready } }: { store: StoreView }): ReactNode {
  const t = useT();
  const query = usePagedCall(listSales, { storeId });
  const [openedId, setOpenedId] = useState<string>();
  const opened = query.data?.find(({ paymentId }) => paymentId === openedId);
  return (
    <>
      {ready && (
        <Panel py={0}>
          <ListRow
            icon={Calculator}
            title={t('live.counter')}
            subtitle={t('live.counterHint')}
            to="/cashier"
          />
        </Panel>
      )}
      <Loaded query={query}>
        {(sales) =>
          sales.length === 0 ? (
            <EmptyState drawing="receipt" title={t('sales.none')} text={t('sales.noneText')} />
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
        <SaleSheet
          storeId={storeId}
          sale={opened}
          refundAt={`${storeRoute(storeId)}&refund=1`}
          onClose={() => setOpenedId(undefined)}
        />
      )}
    </>
  );
}
