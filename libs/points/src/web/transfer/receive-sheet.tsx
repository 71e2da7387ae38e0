import { Box, Flex } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { permanentLink } from '@krapao/line';
import { useProfile } from '@krapao/member/web';
import { QrCode, Sheet, Skeleton } from '@krapao/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { useT } from '../texts';
import { receiveRoute } from './receive-link';

export function ReceiveSheet({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { memberId, name } = useProfile().data ?? {};
  const [link, setLink] = useState<string>();
  useEffect(() => {
    if (memberId) void permanentLink(receiveRoute(memberId)).then(setLink);
  }, [memberId]);

  return (
    <Sheet title={t('receive.title')} onClose={onClose}>
      <Flex direction="column" align="center" gap={1} textAlign="center">
        <Box color="muted">{t('receive.hint')}</Box>
        {link ? (
          <QrCode value={link} label={t('receive.title')} width={240} />
        ) : (
          <Skeleton boxSize="240px" />
        )}
        <Box textStyle="heading">{name?.[language]}</Box>
        <Box textStyle="figure" userSelect="all">
          {memberId}
        </Box>
      </Flex>
    </Sheet>
  );
}
