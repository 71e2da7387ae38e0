import { Stack } from '@chakra-ui/react';
import { Button, shareText, Sheet, usePermanentLink, useSharing } from '@krapao/ui';
import type { ReactNode } from 'react';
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
  const link = usePermanentLink(promptKey ? promptRoute(promptKey) : null);
  const tell = useSharing();

  return (
    <Sheet title={t('share.action')} onClose={onClose}>
      <Stack gap={3}>
        <p>{t('share.text')}</p>
        <Button disabled={!link} onClick={() => tell(shareText(`${name}\n${link}`, link))}>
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
