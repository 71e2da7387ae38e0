import { Stack } from '@chakra-ui/react';
import { permanentLink, share } from '@krapao/line';
import { Button, Sheet, showToast } from '@krapao/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { promptRoute } from '../links';
import { useT } from '../texts';

interface ShareSheetProps {
  name: string;
  /** Null until the server has made the link. */
  promptKey: string | null;
  /** Only for a member's own prompt. */
  onStop?(): void;
  onClose(): void;
}

export function ShareSheet({ name, promptKey, onStop, onClose }: ShareSheetProps): ReactNode {
  const t = useT();
  // Fetched ahead, since a browser lets us copy only straight after a tap.
  const [link, setLink] = useState('');
  useEffect(() => {
    if (promptKey) void permanentLink(promptRoute(promptKey)).then(setLink);
  }, [promptKey]);

  async function send(): Promise<void> {
    const outcome = await share([{ type: 'text', text: `${name}\n${link}` }], link).catch(
      () => 'failed' as const,
    );
    if (outcome !== 'cancelled')
      showToast(outcome === 'failed' ? 'error' : 'success', t(`share.${outcome}`));
  }

  return (
    <Sheet title={t('share.action')} onClose={onClose}>
      <Stack gap={3}>
        <p>{t('share.text')}</p>
        <Button disabled={!link} onClick={send}>
          {t('share.send')}
        </Button>
        {onStop && (
          <Button variant="plain" onClick={onStop}>
            {t('share.stop')}
          </Button>
        )}
      </Stack>
    </Sheet>
  );
}
