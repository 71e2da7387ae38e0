import { refresh, useCall } from '@krapao/api-client';
import { formatBaht } from '@krapao/thai';
import { ListRow, Panel } from '@krapao/ui';
import { Clock } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { listTransactions } from '../../contract';
import { useT } from '../texts';

const POLL_MS = 5000;
export const WAITING = { type: 'top_up', status: 'pending' } as const;

/** The way back to a top-up's QR, slip and Cancel. Home does without it while it loads, or if it fails. */
export function WaitingTopUps(): ReactNode {
  const t = useT();
  const [seen, setSeen] = useState({ count: 0, ended: 0 });
  const { data } = useCall(listTransactions, WAITING, { pollMs: seen.count > 0 && POLL_MS });
  const waiting = data?.items ?? [];
  if (waiting.length !== seen.count)
    setSeen({
      count: waiting.length,
      ended: seen.ended + Math.max(0, seen.count - waiting.length),
    });
  // The balance and the history have changed with it.
  useEffect(() => void (seen.ended > 0 && refresh('money')), [seen.ended]);

  if (waiting.length === 0) return null;
  return (
    <Panel py={0}>
      {waiting.map(({ transactionId, amountSatang }) => (
        <ListRow
          key={transactionId}
          to={`/payment?id=${transactionId}`}
          icon={Clock}
          tone="warning"
          title={t('topUp.waiting', { amount: formatBaht(amountSatang) })}
          subtitle={t('topUp.payOrCancel')}
        />
      ))}
    </Panel>
  );
}
