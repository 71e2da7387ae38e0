import { Stack } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { useAppConfig } from '@krapao/frame';
import { openExternal } from '@krapao/line';
import { DOWNLOAD_MINUTES } from '@krapao/protocol';
import { Button, ListRow, Notice, PinSheet, Sheet } from '@krapao/ui';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { createExportLink } from '../../contract';
import { useT } from '../texts';

/** LINE’s own browser cannot save a file, so the link opens in the phone’s. */
function DownloadSheet({ path, onClose }: { path: string; onClose(): void }): ReactNode {
  const t = useT();
  const url = (useAppConfig().apiBaseUrl || location.origin) + path;
  return (
    <Sheet title={t('export.ready')} onClose={onClose}>
      <Stack gap={4}>
        <p>{t('export.text')}</p>
        <Notice tone="warning">{t('export.warning', { minutes: DOWNLOAD_MINUTES })}</Notice>
        <Button onClick={() => openExternal(url)}>
          <Download size={20} aria-hidden />
          {t('export.download')}
        </Button>
      </Stack>
    </Sheet>
  );
}

export function ExportRow(): ReactNode {
  const t = useT();
  const { data, error, mutateAsync, reset } = useAction(createExportLink);
  const [open, setOpen] = useState(false);

  function close(): void {
    setOpen(false);
    reset();
  }

  return (
    <>
      <ListRow icon={Download} title={t('export.title')} onClick={() => setOpen(true)} />
      {open && data && <DownloadSheet path={data.path} onClose={close} />}
      {open && !data && (
        <PinSheet
          purpose={t('export.title')}
          error={error}
          onPin={(pinCode) => mutateAsync({ pinCode })}
          onClose={close}
        />
      )}
    </>
  );
}
