import { useLanguage } from '@krapao/i18n';
import { formatBaht } from '@krapao/thai';
import { Button, ListRow, useNavigate } from '@krapao/ui';
import { Check, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RequestView, ShareView } from '../../contract/requests';
import { useShareDraft } from '../store';
import { useT } from '../texts';

const TONES = {
  open: 'warning',
  paid: 'success',
  cancelled: 'danger',
  expired: 'danger',
} as const;

interface ShareRowProps {
  request: RequestView;
  share: ShareView;
  canPay: boolean;
  onCancel(): void;
}

export function ShareRow({ request, share, canPay, onCancel }: ShareRowProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  const navigate = useNavigate();
  const { position, amountSatang, status, paidBy, transactionId } = share;
  const name = share.name || t('request.share', { position });
  const row = {
    icon: status === 'paid' ? Check : UserRound,
    tone: TONES[status],
    title: `${name} · ${formatBaht(amountSatang)}`,
    subtitle: paidBy
      ? t('request.paidBy', { name: paidBy[language] })
      : t(`request.status.${status}`),
  };

  function pay(): void {
    const { requestId, requester, toCardNo, note, feeSatang } = request;
    useShareDraft.save({ requestId, requester, toCardNo, note, feeSatang, position, amountSatang });
    void navigate('/request?pay');
  }

  if (transactionId) return <ListRow {...row} to={`/card_history_detail?id=${transactionId}`} />;
  const action = request.isOwn ? (
    <Button variant="plain" px={2} aria-label={t('request.cancelOne', { name })} onClick={onCancel}>
      {t('request.cancel')}
    </Button>
  ) : (
    canPay && (
      <Button minH="tap" px={5} aria-label={t('request.payOne', { name })} onClick={pay}>
        {t('request.pay')}
      </Button>
    )
  );
  return <ListRow {...row} end={status === 'open' && action} />;
}
