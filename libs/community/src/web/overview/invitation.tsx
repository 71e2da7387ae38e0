import { Box, Flex } from '@chakra-ui/react';
import { MAX_FRIENDS } from '@krapao/member/contract';
import {
  Button,
  Columns,
  Notice,
  Panel,
  QrCode,
  shareText,
  Skeleton,
  usePermanentLink,
  useSharing,
} from '@krapao/ui';
import { Copy, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { invitationRoute } from '../../contract/community';
import { useT } from '../texts';

export function Invitation({ code, isFull }: { code: string; isFull: boolean }): ReactNode {
  const t = useT();
  const link = usePermanentLink(invitationRoute(code));
  const tell = useSharing({ failed: t('invite.failed') });
  if (isFull) return <Notice tone="brand">{t('invite.full', { max: MAX_FRIENDS })}</Notice>;

  const copy = async (): Promise<'copied'> => (await navigator.clipboard.writeText(link), 'copied');
  const text = t('invite.message', { code, link });

  return (
    <Panel>
      <Flex direction="column" align="center" textAlign="center">
        <Box as="h2" textStyle="heading">
          {t('invite.title')}
        </Box>
        <Box textStyle="small" color="muted">
          {t('invite.text')}
        </Box>
        {link ? (
          <QrCode value={link} label={t('invite.qr')} width={180} />
        ) : (
          <Skeleton boxSize="180px" />
        )}
        <Box textStyle="small" color="muted">
          {t('invite.code')}
        </Box>
        <Box textStyle="amount" letterSpacing="0.15em" userSelect="all">
          {code}
        </Box>
      </Flex>
      <Columns count={2} gap={2} mt={2}>
        <Button variant="secondary" px={2} disabled={!link} onClick={() => tell(copy())}>
          <Copy size={20} aria-hidden />
          {t('invite.copy')}
        </Button>
        <Button px={2} disabled={!link} onClick={() => tell(shareText(text, link))}>
          <Send size={20} aria-hidden />
          {t('invite.share')}
        </Button>
      </Columns>
    </Panel>
  );
}
