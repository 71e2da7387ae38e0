import { useAction } from '@krapao/api-client';
import { Button, Checkbox, shareText, showError, usePermanentLink, useSharing } from '@krapao/ui';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { botRoute, setBotRenewal, type Bot } from '../../contract/bots';
import { useT } from '../texts';

export function BotControls({
  bot: { code, autoRenew },
  price,
  priceHundredths,
}: {
  bot: Bot;
  price: string;
  priceHundredths?: number;
}): ReactNode {
  const t = useT();
  const renewal = useAction(setBotRenewal);
  const link = usePermanentLink(botRoute(code));
  const tell = useSharing({ failed: t('bots.shareFailed', { link }) });

  return (
    <>
      <Checkbox
        label={t('bots.autoRenew', { price })}
        checked={renewal.isError ? autoRenew : (renewal.variables?.autoRenew ?? autoRenew)}
        onChange={({ target }) =>
          renewal.mutateAsync({ code, autoRenew: target.checked, priceHundredths }).catch(showError)
        }
      />
      <Button
        variant="secondary"
        disabled={!link}
        onClick={() => tell(shareText(t('bots.message', { link }), link))}
      >
        <Send size={20} aria-hidden />
        {t('bots.share')}
      </Button>
    </>
  );
}
