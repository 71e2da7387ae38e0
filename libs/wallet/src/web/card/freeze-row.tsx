import { useAction } from '@krapao/api-client';
import { setCardStatus } from '@krapao/member/web';
import { Button, ListRow, PinSheet, Sheet, showError, showToast } from '@krapao/ui';
import { Snowflake, Sun } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { freezeCard, unfreezeCard, type CardView } from '../../contract';
import { useT } from '../texts';

export function FreezeRow({ frozen }: { frozen: boolean }): ReactNode {
  const t = useT();
  const freeze = useAction(freezeCard);
  const unfreeze = useAction(unfreezeCard);
  const [asking, setAsking] = useState(false);

  function close(): void {
    setAsking(false);
    unfreeze.reset();
  }

  function changed({ status }: CardView): void {
    close();
    setCardStatus(status);
    showToast('success', t(status === 'Frozen' ? 'card.nowFrozen' : 'card.nowUnfrozen'));
  }

  const open = (): void => setAsking(true);
  if (!frozen) {
    return (
      <>
        <ListRow
          icon={Snowflake}
          title={t('card.freeze')}
          subtitle={t('card.freezeHint')}
          onClick={open}
        />
        {asking && (
          <Sheet title={t('card.freeze')} onClose={close}>
            {t('card.why.Frozen')}
            <Button
              w="full"
              mt={4}
              disabled={freeze.isPending}
              onClick={() => freeze.mutateAsync({}).then(changed, showError)}
            >
              {t('card.freezeNow')}
            </Button>
          </Sheet>
        )}
      </>
    );
  }
  return (
    <>
      <ListRow icon={Sun} tone="warning" title={t('card.unfreeze')} onClick={open} />
      {asking && (
        <PinSheet
          purpose={t('card.unfreeze')}
          error={unfreeze.error}
          onPin={(pinCode) => unfreeze.mutateAsync({ pinCode }).then(changed)}
          onClose={close}
        />
      )}
    </>
  );
}
