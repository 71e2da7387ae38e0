import { Box, Stack } from '@chakra-ui/react';
import { useAction, useCall } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import { share, type ChatMessage } from '@krapao/line';
import { Button, Notice, Sheet, showError, showToast } from '@krapao/ui';
import { MessageCircle, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { getChatMessages, MAX_SENT, MAX_SHARED, sendToOwnChat } from '../../contract';
import { useT } from '../texts';
import type { ActionSheetProps } from './sheet-props';

type Message = Extract<ChatMessage, { originalContentUrl: string }>;

export function ShareSheet({ ids, onClose, onDone }: ActionSheetProps): ReactNode {
  const t = useT();
  const count = ids.length;
  // Fetched ahead, because the picker and the clipboard work only straight from a tap.
  const { data, error } = useCall(getChatMessages, { ids }, { enabled: count <= MAX_SHARED });
  const send = useAction(sendToOwnChat);

  async function shareWithFriends(messages: Message[]): Promise<void> {
    const links = messages.map(({ originalContentUrl }) => originalContentUrl).join('\n');
    const outcome = await share(messages, links).catch(() => 'failed' as const);
    if (outcome === 'failed') showToast('error', t('share.failed'));
    else if (outcome !== 'cancelled') onDone(t(`share.${outcome}`));
  }

  return (
    <Sheet title={t('share.title', { count })} onClose={onClose}>
      <Stack gap={3}>
        <Box color="muted">{t('share.privacy')}</Box>
        <Notice tone="danger">{useErrorText(error)}</Notice>
        <Notice tone="warning">
          {count > MAX_SHARED && t('share.limits', { shared: MAX_SHARED, sent: MAX_SENT })}
        </Notice>
        <Button disabled={!data} onClick={() => data && void shareWithFriends(data)}>
          <Users size={20} aria-hidden />
          {t('share.friends')}
        </Button>
        <Button
          variant="secondary"
          disabled={count > MAX_SENT || send.isPending}
          onClick={() =>
            void send.mutateAsync({ ids }).then(() => onDone(t('share.sent')), showError)
          }
        >
          <MessageCircle size={20} aria-hidden />
          {t('share.ownChat')}
        </Button>
      </Stack>
    </Sheet>
  );
}
