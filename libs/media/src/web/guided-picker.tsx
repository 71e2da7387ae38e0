import { Flex, Stack } from '@chakra-ui/react';
import { useErrorText } from '@krapao/i18n';
import { Button, Notice } from '@krapao/ui';
import { Camera, ImagePlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Picture, Purpose } from '../contract';
import { FileButton } from './file-button';
import { useT } from './texts';
import { UploadOverlay } from './upload-overlay';
import { useUpload } from './use-upload';
import { Viewfinder, type Guide } from './viewfinder';

interface GuidedPickerProps {
  purpose: Purpose;
  guide: Guide;
  /** For a purpose that is uploaded by pass. */
  pass?: string;
  /** For a run of live photos: the camera opens at once and stays open, and no gallery is offered. */
  series?: boolean;
  /** The present picture, shown while the camera is closed. */
  children?: ReactNode;
  onUploaded(picture: Picture): unknown;
}

/** A live camera with a frame to fill. Where none opens, the phone's own camera app takes over. */
export function GuidedPicker({
  purpose,
  guide,
  pass,
  series,
  children,
  onUploaded,
}: GuidedPickerProps): ReactNode {
  const t = useT();
  const { percent, error, retry, start, cancel } = useUpload(purpose, onUploaded, pass);
  const [camera, setCamera] = useState<'closed' | 'open' | 'failed' | 'missing'>(() => {
    // Old iOS web views have no `mediaDevices` at all.
    if (!navigator.mediaDevices?.getUserMedia) return 'missing';
    return series ? 'open' : 'closed';
  });

  function send(photo: Blob): void {
    if (camera === 'open' && !series) setCamera('closed');
    start(photo);
  }

  return (
    <Stack gap={2}>
      {camera === 'open' ? (
        <Viewfinder guide={guide} onPhoto={send} onFailure={() => setCamera('failed')} />
      ) : (
        children
      )}
      <Notice tone="warning">{camera === 'failed' && t('cameraFailed')}</Notice>
      <Notice tone="danger">{useErrorText(error)}</Notice>
      {retry && <Button onClick={retry}>{t('retry')}</Button>}
      <Flex gap={2} wrap="wrap">
        {camera === 'closed' && (
          <Button variant="secondary" flex="1 0 auto" onClick={() => setCamera('open')}>
            <Camera size={20} aria-hidden />
            {t('camera')}
          </Button>
        )}
        {(camera === 'failed' || camera === 'missing') && (
          <FileButton
            icon={Camera}
            label={t('camera')}
            capture={guide === 'face' ? 'user' : 'environment'}
            onFile={send}
          />
        )}
        {!series && <FileButton icon={ImagePlus} label={t('choose')} onFile={send} />}
      </Flex>
      {percent !== undefined && <UploadOverlay percent={percent} onCancel={cancel} />}
    </Stack>
  );
}
