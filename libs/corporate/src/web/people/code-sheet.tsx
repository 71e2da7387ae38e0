import { Box, Stack } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { absoluteLink, type AppLink } from '@krapao/protocol';
import {
  Button,
  QrCode,
  shareText,
  Sheet,
  showError,
  usePermanentLink,
  useSharing,
} from '@krapao/ui';
import type { ReactNode } from 'react';
import { joinRoute, type Kind } from '../../contract/fields';
import { renewCode } from '../../contract/people';
import { useT } from '../texts';

interface CodeSheetProps {
  kind: Kind;
  name: string;
  code: string;
  onClose(): void;
}

export function CodeSheet({ kind, name, code, onClose }: CodeSheetProps): ReactNode {
  const t = useT();
  const renew = useAction(renewCode);
  const route: AppLink = `${joinRoute(kind)}?code=${code}`;
  const link = usePermanentLink(route) || absoluteLink(location.origin, route);
  const tell = useSharing({ copied: t('invite.copied') });

  return (
    <Sheet title={t('invite.byCode')} onClose={onClose}>
      <Stack gap={3}>
        <Stack align="center" gap={1} textAlign="center">
          <QrCode value={link} label={t('invite.qr')} width={168} />
          <Box textStyle="amount" userSelect="all">
            {code}
          </Box>
          <Box textStyle="small" color="muted">
            {t('invite.codeText')}
          </Box>
        </Stack>
        <Button onClick={() => tell(shareText(t('invite.message', { name, code, link })))}>
          {t('invite.share')}
        </Button>
        <Button
          variant="plain"
          onClick={() => renew.mutate({}, { onError: (error) => void showError(error) })}
        >
          {t('invite.renew')}
        </Button>
      </Stack>
    </Sheet>
  );
}
