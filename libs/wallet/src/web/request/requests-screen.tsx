import { usePagedCall } from '@krapao/api-client';
import { formatBaht } from '@krapao/thai';
import {
  ButtonLink,
  DayGroups,
  EmptyState,
  ListRow,
  Loaded,
  LoadMore,
  Panel,
  Screen,
} from '@krapao/ui';
import { HandCoins, ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { listRequests, sumOfShares } from '../../contract';
import { useCard } from '../card/use-card';
import { WithCard } from '../card/with-card';
import { useT } from '../texts';

function Requests(): ReactNode {
  const t = useT();
  const query = usePagedCall(listRequests, {});
  return (
    <>
      <Panel py={0}>
        <ListRow
          to="/request?receipt"
          icon={ReceiptText}
          title={t('request.byDish')}
          subtitle={t('request.byDishHint')}
        />
      </Panel>
      <Loaded query={query}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState
              drawing="request"
              title={t('request.empty')}
              text={t('request.emptyHint')}
            />
          ) : (
            <DayGroups items={items}>
              {({ requestId, note, shares, askedSatang }) => {
                const paid = shares.filter(({ status }) => status === 'paid');
                return (
                  <ListRow
                    key={requestId}
                    to={`/request?id=${requestId}`}
                    icon={HandCoins}
                    tone={sumOfShares(paid) >= askedSatang ? 'success' : 'brand'}
                    title={note || t('request.untitled')}
                    subtitle={t('request.progress', {
                      paid: formatBaht(sumOfShares(paid)),
                      asked: formatBaht(askedSatang),
                    })}
                  />
                );
              }}
            </DayGroups>
          )
        }
      </Loaded>
      <LoadMore query={query} />
    </>
  );
}

export function RequestsScreen(): ReactNode {
  const t = useT();
  const status = useCard().data?.status;
  const add = (status === 'Active' || status === 'Frozen') && (
    <ButtonLink to="/request?new">{t('request.add')}</ButtonLink>
  );
  return (
    <Screen title={t('request.title')} footer={add}>
      <WithCard also={['Frozen']}>{() => <Requests />}</WithCard>
    </Screen>
  );
}
