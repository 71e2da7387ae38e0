import { Stack } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { Button, ListRow, Panel, Sheet, showError } from '@krapao/ui';
import { ReceiptText, Repeat, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { cancelPayment, takesSlip, type PaymentView } from '../../contract';
import { useT } from '../texts';

export function OtherWays({
  payment: { paymentId, source, chooserRoute },
}: {
  payment: PaymentView;
}): ReactNode {
  const t = useT();
  const cancel = useAction(cancelPayment);
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Panel py={0}>
        {takesSlip(source) && (
          <ListRow icon={ReceiptText} title={t('wait.sendSlip')} to={`/slip?id=${paymentId}`} />
        )}
        <ListRow icon={Repeat} title={t('wait.change')} to={chooserRoute} />
        <ListRow icon={X} tone="danger" title={t('wait.cancel')} onClick={() => setAsking(true)} />
      </Panel>
      {asking && (
        <Sheet title={t('wait.cancel')} onClose={() => setAsking(false)}>
          <Stack gap={3}>
            <p>{t('wait.cancelText')}</p>
            <Button
              variant="danger"
              onClick={() => cancel.mutateAsync({ paymentId }).catch(showError)}
            >
              {t('wait.cancelYes')}
            </Button>
          </Stack>
        </Sheet>
      )}
    </>
  );
}
