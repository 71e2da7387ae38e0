import { Flex, Stack } from '@chakra-ui/react';
import { useErrorText } from '@krapao/i18n';
import { Button, Notice } from '@krapao/ui';
import { Camera, ImagePlus, type LucideIcon } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { Picture, Purpose } from '../contract';
import { useT } from './texts';
import { UploadOverlay } from './upload-overlay';
import { useUpload } from './use-upload';

type Facing = 'user' | 'environment';

interface FileButtonProps {
  icon: LucideIcon;
  label: string;
  capture?: Facing;
  onFile(file: File): void;
}

function FileButton({ icon: Icon, label, capture, onFile }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant="secondary" flex="1 0 auto" onClick={() => input.current?.click()}>
        <Icon size={20} aria-hidden />
        {label}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        // Android offers its camera and gallery only for the wildcard.
        accept={capture ? 'image/*' : 'image/*,.heic,.heif'}
        capture={capture}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // So that the same file can be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}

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
