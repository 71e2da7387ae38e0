import { Button, IconButton, Loaded, Navigate, Screen } from '@krapao/ui';
import { QrCode } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { GiveUp } from '../balance/give-up';
import { usePoints } from '../balance/use-points';
import { useTransferDraft } from '../store';
import { useT } from '../texts';
import { TRANSFER_FORM, TransferForm } from './transfer-form';

const ReceiveSheet = lazy(async () => ({
  default: (await import('./receive-sheet')).ReceiveSheet,
}));

export function TransferScreen(): ReactNode {
  const t = useT();
  const points = usePoints();
  const isClosing = useSearchParams()[0].has('closing');
  const [receiving, setReceiving] = useState(false);
  // Whoever does not know whether the last transfer went through would send it again.
  if (useTransferDraft(({ unsettled }) => unsettled))
    return <Navigate to="/point_transfer_confirm" replace />;

  const next = points.data && (
    <Button type="submit" form={TRANSFER_FORM}>
      {t('transfer.next')}
    </Button>
  );
  const receive = (
    <IconButton
      icon={QrCode}
      label={t('receive.title')}
      color="surface"
      onClick={() => setReceiving(true)}
    />
  );
  return (
    <Screen title={t('transfer.title')} action={receive} footer={next}>
      <Loaded query={points}>
        {(balance) => (
          <>
            {isClosing && <GiveUp {...balance} />}
            <TransferForm {...balance} />
          </>
        )}
      </Loaded>
      <Suspense>{receiving && <ReceiveSheet onClose={() => setReceiving(false)} />}</Suspense>
    </Screen>
  );
}
