import { serverNow, useAction } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatDate } from '@krapao/thai';
import { Button, ButtonLink, EmptyState, Notice, showError } from '@krapao/ui';
import type { ReactNode } from 'react';
import { openCard, type CardView } from '../../contract';
import { useT } from '../texts';
import { useCard } from './use-card';

function ReopenCard(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const open = useAction(openCard);
  const from = useCard().data?.reopensAt;
  if (from && new Date(from) > serverNow())
    return (
      <Notice tone="brand">{t('card.reopensAt', { date: formatDate(from, language) })}</Notice>
    );
  return (
    <Button
      disabled={open.isPending}
      onClick={() => open.mutate({}, { onError: (error) => showError(error) })}
    >
      {t('card.open')}
    </Button>
  );
}

/** Why the card cannot be used, and the way forward. */
export function CardUnavailable({
  status,
}: {
  status: Exclude<CardView['status'], 'Active'>;
}): ReactNode {
  const t = useT();
  const open = useAction(openCard);
  const verify = <ButtonLink to="/kyc">{t('card.verify')}</ButtonLink>;
  const ways = {
    NotOpened: (
      <Button
        disabled={open.isPending}
        onClick={() => open.mutate({}, { onError: (error) => showError(error) })}
      >
        {t('card.open')}
      </Button>
    ),
    Closed: <ReopenCard />,
    Frozen: <ButtonLink to="/gcard">{t('card.unfreeze')}</ButtonLink>,
    Unverified: verify,
    Suspended: verify,
    UnderReview: (
      <ButtonLink to="/kyc" variant="secondary">
        {t('card.seeReview')}
      </ButtonLink>
    ),
    Unsupported: null,
  };
  return (
    <EmptyState drawing="card" title={t(`card.status.${status}`)} text={t(`card.why.${status}`)}>
      {ways[status]}
    </EmptyState>
  );
}
