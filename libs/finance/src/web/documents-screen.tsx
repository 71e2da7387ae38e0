import { Box, Stack } from '@chakra-ui/react';
import { usePagedCall } from '@krapao/api-client';
import { lazyPart, useDownload } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDate } from '@krapao/thai';
import {
  Button,
  DetailList,
  EmptyState,
  ListRow,
  Loaded,
  LoadMore,
  Panel,
  Screen,
  Sheet,
} from '@krapao/ui';
import { FileMinus, FileText } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import {
  getMyDocumentLink,
  listMyDocuments,
  type MembersDocument,
} from '../contract/tax-documents';
import { useT } from './texts';

const FullInvoiceSheet = lazyPart(() => import('./full-invoice-sheet'), 'FullInvoiceSheet');

function DocumentSheet({
  document,
  onClose,
  onMakeFull,
}: {
  document: MembersDocument;
  onClose(): void;
  onMakeFull(): void;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const download = useDownload(getMyDocumentLink);
  const { number, kind, description, totalSatang, vatSatang } = document;
  return (
    <Sheet title={t(`kinds.${kind}`)} onClose={onClose}>
      <Stack gap={4}>
        <DetailList
          rows={[
            { label: t('number'), value: number },
            { label: t('for'), value: description[language] },
            { label: t('total'), value: formatBaht(totalSatang) },
            { label: t('vat'), value: formatBaht(vatSatang) },
          ]}
        />
        <Button onClick={() => download({ number })}>{t('open')}</Button>
        {kind === 'abbreviated' && (
          <Button variant="secondary" onClick={onMakeFull}>
            {t('makeFull')}
          </Button>
        )}
      </Stack>
    </Sheet>
  );
}

export function DocumentsScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const query = usePagedCall(listMyDocuments, {});
  const [shown, setShown] = useState<{ document: MembersDocument; isMakingFull?: true }>();
  const close = (): void => setShown(undefined);
  return (
    <Screen title={t('title')}>
      <Box textStyle="small" color="muted">
        {t('hint')}
      </Box>
      <Loaded query={query}>
        {(documents) =>
          documents.length === 0 ? (
            <EmptyState drawing="documents" title={t('empty')} />
          ) : (
            <Panel py={0}>
              {documents.map((document) => (
                <ListRow
                  key={document.number}
                  icon={document.kind === 'credit_note' ? FileMinus : FileText}
                  title={document.description[language]}
                  subtitle={`${formatDate(document.issuedAt, language)} · ${t(`kinds.${document.kind}`)}`}
                  end={
                    <Box as="span" textStyle="figure">
                      {formatBaht(document.totalSatang)}
                    </Box>
                  }
                  onClick={() => setShown({ document })}
                />
              ))}
            </Panel>
          )
        }
      </Loaded>
      <LoadMore query={query} />
      {shown && !shown.isMakingFull && (
        <DocumentSheet
          document={shown.document}
          onClose={close}
          onMakeFull={() => setShown({ ...shown, isMakingFull: true })}
        />
      )}
      {shown?.isMakingFull && (
        <Suspense>
          <FullInvoiceSheet number={shown.document.number} onClose={close} />
        </Suspense>
      )}
    </Screen>
  );
}
