import { Flex, Stack } from '@chakra-ui/react';
import { useErrorText } from '@krapao/i18n';
import { Button, Notice } from '@krapao/ui';
import { Camera, ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Picture, Purpose } from '../contract';
import { FileButton, type Facing } from './file-button';
import { useT } from './texts';
import { UploadOverlay } from './upload-overlay';
import { useUpload } from './use-upload';

interface PicturePickerProps {
  purpose: Purpose;
  /** Also offers the phone's camera, facing this way. */
  camera?: Facing;
  /** If it rejects, the picker shows why, as it does for the upload itself. */
  onUploaded(picture: Picture): unknown;
}

export function PicturePicker({ purpose, camera, onUploaded }: PicturePickerProps): ReactNode {
  const t = useT();
  const { percent, error, retry, start, cancel } = useUpload(purpose, onUploaded);
  return (
    <Stack gap={2}>
      <Notice tone="danger">{useErrorText(error)}</Notice>
      {retry && <Button onClick={retry}>{t('retry')}</Button>}
      <Flex gap={2} wrap="wrap">
        {camera && <FileButton icon={Camera} label={t('camera')} capture={camera} onFile={start} />}
        <FileButton icon={ImagePlus} label={t('choose')} onFile={start} />
      </Flex>
      {percent !== undefined && <UploadOverlay percent={percent} onCancel={cancel} />}
    </Stack>
  );
}
