import { useLanguage } from '@krapao/i18n';
import { formatBaht } from '@krapao/thai';
import { Button, ListRow } from '@krapao/ui';
import { Check, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Itemised } from '../../contract/receipt';
import type { ShareView } from '../../contract/requests';
import { useT } from './texts';
import { namesOf } from './use-ticks';

const TONES = { open: 'warning', paid: 'success', cancelled: 'danger', expired: 'danger' } as const;

interface TickedSharesProps {
  shares: ShareView[];
  receipt: Itemised;
  onCancel(position: number): void;
}

export function TickedShares({ shares, receipt, onCancel }: TickedSharesProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  return shares.map(({ position, amountSatang, status, ticked, transactionId }) => {
    const name = ticked?.by?.[language] ?? t('someone');
    const row = {
      icon: status === 'paid' ? Check : UserRound,
      tone: TONES[status],
      title: `${name} · ${formatBaht(amountSatang)}`,
      subtitle: `${t(`status.${status}`)} · ${namesOf(receipt, ticked?.ticks ?? [])}`,
    };
    if (transactionId)
      return <ListRow key={position} {...row} to={`/card_history_detail?id=${transactionId}`} />;
    const cancel = status === 'open' && (
      <Button
        variant="plain"
        px={2}
        aria-label={t('cancelOne', { name })}
        onClick={() => onCancel(position)}
      >
        {t('cancel')}
      </Button>
    );
    return <ListRow key={position} {...row} end={cancel} />;
  });
}
