import { useAction } from '@krapao/api-client';
import { permanentLink, share } from '@krapao/line';
import { Button, Checkbox, showError, showToast } from '@krapao/ui';
import { Send } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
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
  // Fetched ahead, since a browser lets us copy only straight after a tap.
  const [link, setLink] = useState('');
  useEffect(() => void permanentLink(botRoute(code)).then(setLink), [code]);

  async function send(): Promise<void> {
    const text = t('bots.message', { link });
    const outcome = await share([{ type: 'text', text }], link).catch(() => 'failed' as const);
    if (outcome === 'failed') showToast('error', t('bots.shareFailed', { link }));
    else if (outcome !== 'cancelled') showToast('success', t(`bots.${outcome}`));
  }

  return (
    <>
      <Checkbox
        label={t('bots.autoRenew', { price })}
        checked={renewal.isError ? autoRenew : (renewal.variables?.autoRenew ?? autoRenew)}
        onChange={({ target }) =>
          renewal.mutateAsync({ code, autoRenew: target.checked, priceHundredths }).catch(showError)
        }
      />
      <Button variant="secondary" disabled={!link} onClick={send}>
        <Send size={20} aria-hidden />
        {t('bots.share')}
      </Button>
    </>
  );
}
