import { Box, chakra, Stack } from '@chakra-ui/react';
import { ImageIcon } from 'lucide-react';
import { useRef, useState, type ChangeEvent, type ReactNode } from 'react';
import { Button } from '../controls/button';
import { Notice } from '../feedback/notice';
import { useT } from '../texts';
import { readBarcodeInFile, readQrInFile } from './read-qr';
import { useCameraScan } from './use-camera-scan';

interface ScannerProps {
  onRead(text: string): void;
  /** It also reads the barcode of a printed bill. */
  bills?: boolean;
}

async function readFile(file: File, bills?: boolean): Promise<string | null> {
  const qr = await readQrInFile(file);
  // A bill's QR may only advertise an app, beside the barcode that pays it.
  if (!bills || (qr && !isOutsideLink(qr))) return qr;
  const barcode = await readBarcodeInFile(file).catch(() => null);
  return barcode?.startsWith('|') ? barcode : (qr ?? barcode);
}

const isOutsideLink = (text: string): boolean =>
  /^https?:/i.test(text) &&
  !text.startsWith(location.origin) &&
  !/^https:\/\/(liff|miniapp)\.line\.me\//.test(text);

/** Reads one QR from the camera or from a picture. */
export function Scanner({ onRead, bills }: ScannerProps): ReactNode {
  const t = useT();
  const video = useRef<HTMLVideoElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const hasCamera = useCameraScan(video, onRead, { bills });
  const [unreadable, setUnreadable] = useState(false);

  async function readPicture({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    const text = await readFile(file, bills).catch(() => null);
    // Or the same picture could not be chosen again.
    target.value = '';
    setUnreadable(text === null);
    if (text) onRead(text);
  }

  return (
    <Stack gap={3}>
      {hasCamera ? (
        <>
          <Box position="relative" rounded="panel" overflow="hidden" bg="ink">
            <chakra.video
              ref={video}
              autoPlay
              muted
              playsInline
              w="full"
              aspectRatio={1}
              objectFit="cover"
            />
            <Box
              position="absolute"
              inset="15%"
              rounded="panel"
              borderWidth="3px"
              borderColor="secondary"
            />
          </Box>
          <Box textAlign="center" color="muted">
            {t(bills ? 'scan.aimAny' : 'scan.aim')}
          </Box>
        </>
      ) : (
        <Notice tone="warning">{t('scan.noCamera')}</Notice>
      )}
      <Notice tone="danger">{unreadable && t('scan.unreadable')}</Notice>
      <input ref={picker} type="file" accept="image/*" hidden onChange={readPicture} />
      <Button variant="secondary" onClick={() => picker.current?.click()}>
        <ImageIcon size={20} aria-hidden />
        {t('scan.pick')}
      </Button>
    </Stack>
  );
}
