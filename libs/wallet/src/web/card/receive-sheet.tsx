import { Box, Flex, Stack } from '@chakra-ui/react';
import { useAction, useCall } from '@krapao/api-client';
import { formatBaht, parseAmount } from '@krapao/thai';
import {
  Button,
  Checkbox,
  QrCode,
  Sheet,
  showError,
  showToast,
  Skeleton,
  TextField,
  usePermanentLink,
} from '@krapao/ui';
import { Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatCardNo } from '../../contract';
import { getReceiving, setReceiving } from '../../contract/requests';
import { useT } from '../texts';
import { receiveRoute } from '../transfer/receive-link';

function MobileChoice(): ReactNode {
  const t = useT();
  const { data } = useCall(getReceiving, {});
  const choose = useAction(setReceiving);
  return (
    <Checkbox
      label={t('receive.byMobile')}
      disabled={!data}
      checked={(choose.isPending ? choose.variables : data)?.paidByMobile ?? false}
      onChange={({ target }) =>
        choose.mutate({ paidByMobile: target.checked }, { onError: (error) => showError(error) })
      }
    />
  );
}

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

  const [typed, setTyped] = useState('');
  const satang = parseAmount(typed);
  const link = usePermanentLink(receiveRoute(cardNo, satang));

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
        {satang && <Box textStyle="amount">{formatBaht(satang)}</Box>}
        <Button variant="secondary" w="full" mt={3} onClick={() => copy().catch(showError)}>
          <Copy size={20} aria-hidden />
          {t('receive.copy')}
        </Button>
      </Flex>
      <Stack mt={4} gap={2}>
        <TextField
          label={t('receive.amount')}
          inputMode="decimal"
          autoComplete="off"
          value={typed}
          error={typed.trim() && !satang ? t('transfer.amountInvalid') : undefined}
          onChange={({ target }) => setTyped(target.value)}
        />
        <MobileChoice />
      </Stack>
    </Sheet>
  );
}
