import { Box, chakra, Stack } from '@chakra-ui/react';
import { useAction, useCall } from '@krapao/api-client';
import { useDownload } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatTime } from '@krapao/thai';
import { Button, drawQr, EmptyState, ListRow, Loaded, Panel, Section, Sheet } from '@krapao/ui';
import { ImageDown, Printer, ReceiptText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { deleteQr, listQrs, posterLink, type Bill, type StoreView } from '../../contract';
import { AskFirst } from '../dashboard/ask-first';
import { useT } from '../texts';
import { BillSheet } from '../form-sheets';
import { linkOf, StoreQr } from './store-qr';

function StandingQr({ store, code }: { store: StoreView; code: string }): ReactNode {
  const t = useT();
  const { storeId, name } = store;
  const print = useDownload(posterLink);
  const remove = useAction(deleteQr);
  const [picture, setPicture] = useState<string>();
  return (
    <Panel>
      <Stack gap={2}>
        <StoreQr code={code} label={t('qr.standing')} />
        <Box textAlign="center" textStyle="small" color="muted">
          {t('qr.standingHint')}
        </Box>
        <Button variant="secondary" onClick={() => print({ storeId })}>
          <Printer size={20} aria-hidden />
          {t('qr.print')}
        </Button>
        <Button variant="secondary" onClick={() => setPicture(drawQr(linkOf(code), name))}>
          <ImageDown size={20} aria-hidden />
          {t('qr.save')}
        </Button>
        <AskFirst
          action={t('qr.delete')}
          warning={t('qr.deleteWarning')}
          onConfirm={() => remove.mutateAsync({ storeId, code })}
        />
      </Stack>
      {picture && (
        <Sheet title={t('qr.save')} onClose={() => setPicture(undefined)}>
          <chakra.img src={picture} alt={t('qr.standing')} w="70%" mx="auto" />
          <Box textAlign="center" color="muted">
            {t('qr.hold')}
          </Box>
        </Sheet>
      )}
    </Panel>
  );
}

export function QrTab({ store }: { store: StoreView }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [opened, setOpened] = useState<Bill>();
  const query = useCall(listQrs, { storeId: store.storeId });
  const unpaid = query.data?.bills.filter(({ paid }) => !paid) ?? [];
  if (store.shut) return <EmptyState drawing="locked" title={t('state.shut')} />;
  return (
    <>
      <Loaded query={query}>
        {({ standingCode }) =>
          standingCode ? (
            <StandingQr store={store} code={standingCode} />
          ) : (
            <EmptyState drawing="qr" title={t('qr.none')} text={t('qr.noneText')} />
          )
        }
      </Loaded>
      {unpaid.length > 0 && (
        <Section title={t('bill.unpaid')}>
          <Panel py={0}>
            {unpaid.map((bill) => (
              <ListRow
                key={bill.code}
                icon={ReceiptText}
                title={[formatBaht(bill.amountSatang), bill.note].filter(Boolean).join(' · ')}
                subtitle={t('bill.until', { time: formatTime(bill.expiresAt, language) })}
                onClick={() => setOpened(bill)}
              />
            ))}
          </Panel>
        </Section>
      )}
      {opened && <BillSheet store={store} bill={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
