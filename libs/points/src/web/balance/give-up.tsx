import { useAction } from '@krapao/api-client';
import { formatHundredths } from '@krapao/thai';
import { Button, Notice, Panel, PinSheet } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { giveUpPoints, type Balance } from '../../contract/balance';
import { useT } from '../texts';

/** The way out for points that block deleting the account. */
export function GiveUp({ ledgerHundredths, old }: Balance): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const { error, mutateAsync } = useAction(giveUpPoints);
  const [asking, setAsking] = useState(false);
  const amountHundredths = ledgerHundredths + old.left;
  const amount = formatHundredths(amountHundredths);
  if (amountHundredths === 0) return null;

  async function giveUp(pinCode: string): Promise<void> {
    await mutateAsync({ amountHundredths, pinCode });
    await navigate('/delete_account', { replace: true });
  }

  return (
    <Panel display="grid" gap={3}>
      <Notice tone="warning">{t('giveUp.text')}</Notice>
      <Button variant="danger" onClick={() => setAsking(true)}>
        {t('giveUp.action', { amount })}
      </Button>
      {asking && (
        <PinSheet
          purpose={t('giveUp.action', { amount })}
          error={error}
          onPin={giveUp}
          onClose={() => setAsking(false)}
        />
      )}
    </Panel>
  );
}
