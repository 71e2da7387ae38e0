import { Button, Loaded, Navigate, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { CardUnavailable } from '../card/card-unavailable';
import { useCard } from '../card/use-card';
import { useTransferDraft } from '../store';
import { useT } from '../texts';
import { TRANSFER_FORM, TransferForm } from './transfer-form';

export function TransferScreen(): ReactNode {
  const t = useT();
  const card = useCard();
  // Whoever does not know whether the last transfer went through would send it again.
  if (useTransferDraft(({ unsettled }) => unsettled))
    return <Navigate to="/transfer_confirm" replace />;

  const next = card.data?.status === 'Active' && (
    <Button type="submit" form={TRANSFER_FORM}>
      {t('transfer.next')}
    </Button>
  );
  return (
    <Screen title={t('transfer.title')} footer={next}>
      <Loaded query={card}>
        {({ status, availableSatang }) =>
          status === 'Active' ? (
            <TransferForm availableSatang={availableSatang} />
          ) : (
            <CardUnavailable status={status} />
          )
        }
      </Loaded>
    </Screen>
  );
}
