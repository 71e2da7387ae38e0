import { Box, Flex } from '@chakra-ui/react';
import { permanentLink } from '@krapao/line';
import { Button, QrCode, Sheet, showError, showToast, Skeleton } from '@krapao/ui';
import { Copy } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { formatCardNo } from '../../contract';
import { useT } from '../texts';
import { receiveRoute } from '../transfer/receive-link';

export function ReceiveSheet({
  cardNo,
  holderName,
  onClose,
}: {
  cardNo: string;
  holderName: string;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const [link, setLink] = useState<string>();
  useEffect(() => void permanentLink(receiveRoute(cardNo)).then(setLink), [cardNo]);

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(cardNo);
    showToast('success', t('receive.copied'));
  }

  return (
    <Sheet title={t('receive.title')} onClose={onClose}>
      <Flex direction="column" align="center" gap={1} textAlign="center">
        <Box color="muted">{t('receive.hint')}</Box>
        {link ? (
          <QrCode value={link} label={t('receive.qr')} width={240} />
        ) : (
          <Skeleton boxSize="240px" />
        )}
        <Box textStyle="heading">{holderName}</Box>
        <Box textStyle="figure">{formatCardNo(cardNo)}</Box>
        <Button variant="secondary" w="full" mt={3} onClick={() => copy().catch(showError)}>
          <Copy size={20} aria-hidden />
          {t('receive.copy')}
        </Button>
      </Flex>
    </Sheet>
  );
}
