import { Box } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import type { AppLink } from '@krapao/protocol';
import { formatBaht, formatDate, formatTime } from '@krapao/thai';
import { Badge, ListRow } from '@krapao/ui';
import { ArrowDownLeft, ArrowUpRight, Landmark, Plus, ShoppingBag } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CardTransaction } from '../../contract';
import { netOf, stateOf } from '../../contract/transaction-state';
import { useT } from '../texts';

const ICONS = {
  top_up: Plus,
  withdraw: Landmark,
  transfer: ArrowUpRight,
  receive: ArrowDownLeft,
  payment: ShoppingBag,
};
const STATE_TONES = {
  pending: 'warning',
  fail: 'danger',
  refund: 'brand',
  refunded: 'brand',
  partlyRefunded: 'brand',
} as const;

/** What has not finished leads to the screen that follows it. */
function routeOf({ transactionId, paymentId, type, status }: CardTransaction): AppLink {
  if (paymentId) return `/payment?id=${paymentId}`;
  const isUnderWay = type === 'withdraw' && status === 'pending';
  return `${isUnderWay ? '/payout/bill' : '/card_history_detail'}?id=${transactionId}`;
}

export function TransactionRow({
  transaction,
  withDate,
}: {
  transaction: CardTransaction;
  withDate?: boolean;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { type, amountSatang, at } = transaction;
  const state = stateOf(transaction);
  const hasMoved = state !== 'pending' && state !== 'fail';
  const incoming = amountSatang > 0;
  const other = (incoming ? transaction.from : transaction.to)?.name[language];
  const kind = t(`type.${type}`);

  return (
    <ListRow
      to={routeOf(transaction)}
      icon={ICONS[type]}
      tone={incoming ? 'success' : 'brand'}
      title={other ?? kind}
      subtitle={`${kind} · ${(withDate ? formatDate : formatTime)(at, language)}`}
      end={
        <Box as="span" textAlign="end" flexShrink={0}>
          <Box
            as="span"
            display="block"
            textStyle="figure"
            color={incoming && hasMoved ? 'success' : 'ink'}
            textDecoration={state === 'fail' ? 'line-through' : undefined}
          >
            {(incoming ? '+' : '') + formatBaht(netOf(transaction))}
          </Box>
          {state !== 'success' && <Badge tone={STATE_TONES[state]}>{t(`state.${state}`)}</Badge>}
        </Box>
      }
    />
  );
}
