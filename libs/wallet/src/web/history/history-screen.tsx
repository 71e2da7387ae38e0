import { Box } from '@chakra-ui/react';
import { usePagedCall } from '@krapao/api-client';
import {
  ButtonLink,
  Chips,
  DayGroups,
  EmptyState,
  Loaded,
  LoadMore,
  Screen,
  useFilter,
} from '@krapao/ui';
import type { ReactNode } from 'react';
import { listTransactions, TRANSACTION_STATUSES, TRANSACTION_TYPES } from '../../contract';
import { useT } from '../texts';
import { TransactionRow } from './transaction-row';

export function HistoryScreen(): ReactNode {
  const t = useT();
  const [type, setType] = useFilter('type', TRANSACTION_TYPES);
  const [status, setStatus] = useFilter('status', TRANSACTION_STATUSES);
  const history = usePagedCall(listTransactions, { type, status });

  const types = TRANSACTION_TYPES.map((value) => ({ value, label: t(`type.${value}`) }));
  const statuses = TRANSACTION_STATUSES.map((value) => ({ value, label: t(`status.${value}`) }));
  const empty =
    type || status ? (
      <EmptyState drawing="search" title={t('history.noMatch')}>
        <ButtonLink to="/card_history" replace variant="secondary">
          {t('history.clearFilters')}
        </ButtonLink>
      </EmptyState>
    ) : (
      <EmptyState drawing="receipt" title={t('history.empty')} text={t('history.emptyText')}>
        <ButtonLink to="/gcard" variant="secondary">
          {t('card.title')}
        </ButtonLink>
      </EmptyState>
    );

  return (
    <Screen title={t('history.title')}>
      <Box>
        <Chips
          label={t('history.type')}
          options={[{ value: undefined, label: t('history.allTypes') }, ...types]}
          value={type}
          onChange={setType}
        />
        <Chips
          label={t('card.state')}
          options={[{ value: undefined, label: t('history.allStatuses') }, ...statuses]}
          value={status}
          onChange={setStatus}
        />
      </Box>
      <Loaded query={history}>
        {(items) =>
          items.length === 0 ? (
            empty
          ) : (
            <DayGroups items={items}>
              {(item) => <TransactionRow key={item.transactionId} transaction={item} />}
            </DayGroups>
          )
        }
      </Loaded>
      <LoadMore query={history} />
    </Screen>
  );
}
