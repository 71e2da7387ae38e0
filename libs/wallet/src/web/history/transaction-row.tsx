import { Box } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDate, formatTime } from '@krapao/thai';
import { Badge, ListRow } from '@krapao/ui';
import { ArrowDownLeft, ArrowUpRight, Landmark, Plus, ShoppingBag } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CardTransaction } from '../../contract';
import { useT } from '../texts';

const ICONS = {
  top_up: Plus,
  withdraw: Landmark,
  transfer: ArrowUpRight,
  receive: ArrowDownLeft,
  payment: ShoppingBag,
};
const STATUS_TONES = { pending: 'warning', fail: 'danger', refund: 'brand' } as const;

export function TransactionRow({
  transaction,
  withDate,
}: {
  transaction: CardTransaction;
  withDate?: boolean;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { transactionId, type, status, amountSatang, feeSatang, at } = transaction;
  const incoming = amountSatang > 0;
  const other = (incoming ? transaction.from : transaction.to)?.name[language];
  const kind = t(`type.${type}`);

  return (
    <ListRow
      to={`${type === 'withdraw' && status === 'pending' ? '/payout/bill' : '/card_history_detail'}?id=${transactionId}`}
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
            color={incoming ? 'success' : 'ink'}
            textDecoration={status === 'fail' ? 'line-through' : undefined}
          >
            {(incoming ? '+' : '') + formatBaht(amountSatang - feeSatang)}
          </Box>
          {status !== 'success' && (
            <Badge tone={STATUS_TONES[status]}>{t(`status.${status}`)}</Badge>
          )}
        </Box>
      }
    />
  );
}
