import { useAction } from '@krapao/api-client';
import { Button, ButtonLink, EmptyState, showError } from '@krapao/ui';
import type { ReactNode } from 'react';
import { openCard, type CardView } from '../../contract';
import { useT } from '../texts';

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
    Frozen: <ButtonLink to="/gcard">{t('card.unfreeze')}</ButtonLink>,
    Unverified: verify,
    Suspended: verify,
    Unsupported: null,
  };
  return (
    <EmptyState drawing="card" title={t(`card.status.${status}`)} text={t(`card.why.${status}`)}>
      {ways[status]}
    </EmptyState>
  );
}
