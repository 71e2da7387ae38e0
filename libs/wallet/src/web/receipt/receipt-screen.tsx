import { chakra } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useAppConfig } from '@krapao/frame';
import { useErrorText } from '@krapao/i18n';
import { useFileUrl } from '@krapao/media/web';
import {
  Button,
  ButtonLink,
  EmptyState,
  ListRow,
  Loaded,
  Notice,
  Panel,
  Screen,
  Sheet,
} from '@krapao/ui';
import { Camera } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { walletErrors } from '../../contract/errors';
import { getScannedReceipt } from '../../contract/receipt-calls';
import { WithCard } from '../card/with-card';
import { ReceiptForm } from './receipt-form';
import { useT } from './texts';

function Scanned({ scanId }: { scanId: string }): ReactNode {
  const t = useT();
  const fileUrl = useFileUrl();
  const query = useCall(getScannedReceipt, { scanId });
  const [showsPhoto, setShowsPhoto] = useState(false);
  const problem = useErrorText(query.error);
  if (problem && walletErrors.is(query.error, 'scan_not_found')) {
    return (
      <EmptyState drawing="receipt" title={problem}>
        <ButtonLink to="/request?receipt" replace>
          {t('typeInstead')}
        </ButtonLink>
      </EmptyState>
    );
  }
  // A photo's link lasts minutes, and checking a long receipt takes longer.
  const showPhoto = (): Promise<void> => query.refetch().then(() => setShowsPhoto(true));
  return (
    <Loaded query={query}>
      {(scan) => (
        <>
          <Notice tone="warning">{t('check')}</Notice>
          <Button variant="secondary" onClick={showPhoto}>
            {t('showPhoto')}
          </Button>
          <ReceiptForm scan={scan} />
          {showsPhoto && (
            <Sheet title={t('showPhoto')} onClose={() => setShowsPhoto(false)}>
              {scan.photos.map(({ id, full }, index) => (
                <chakra.img
                  key={id}
                  src={fileUrl(full)}
                  alt={t('photo', { number: index + 1 })}
                  w="full"
                  mb={2}
                />
              ))}
            </Sheet>
          )}
        </>
      )}
    </Loaded>
  );
}

function Typed(): ReactNode {
  const t = useT();
  return (
    <>
      {useAppConfig().modules.includes('ai-tools') && (
        <Panel py={0}>
          <ListRow to="/ai/receipt" icon={Camera} title={t('scan')} subtitle={t('scanHint')} />
        </Panel>
      )}
      <ReceiptForm />
    </>
  );
}

/** `receipt` may name what AI read, which fills the form and does nothing more. */
export function ReceiptScreen(): ReactNode {
  const t = useT();
  const scan = getScannedReceipt.input.safeParse({
    scanId: useSearchParams()[0].get('receipt'),
  }).data;
  return (
    <Screen title={t('title')} back="/request">
      <WithCard also={['Frozen']}>{() => (scan ? <Scanned {...scan} /> : <Typed />)}</WithCard>
    </Screen>
  );
}
