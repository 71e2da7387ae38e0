import { Stack } from '@chakra-ui/react';
import { useErrorText } from '@krapao/i18n';
import { Button, Notice } from '@krapao/ui';
import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DocumentPurpose, StoredDocument } from '../contract';
import { FileButton } from './file-button';
import { useT } from './texts';
import { UploadOverlay } from './upload-overlay';
import { useUpload } from './use-upload';

// With every name that phones have for a format, since they grey out a file of any other.
export const DOCUMENT_ACCEPTS = {
  pdf: 'application/pdf,.pdf',
  audio: 'audio/mpeg,audio/mp3,audio/mp4,audio/x-m4a,audio/m4a,.mp3,.m4a',
  video: 'video/*',
};

interface DocumentPickerProps {
  purpose: DocumentPurpose;
  /** If it rejects, the picker shows why, as it does for the upload itself. */
  onUploaded(document: StoredDocument, fileName: string): unknown;
}

export function DocumentPicker({ purpose, onUploaded }: DocumentPickerProps): ReactNode {
  const t = useT();
  const { percent, error, retry, start, cancel } = useUpload(purpose, onUploaded);
  return (
    <Stack gap={2}>
      <Notice tone="danger">{useErrorText(error)}</Notice>
      {retry && <Button onClick={retry}>{t('retry')}</Button>}
      <FileButton
        icon={FileUp}
        label={t(`chooseKind.${purpose.kind}`)}
        accept={DOCUMENT_ACCEPTS[purpose.kind]}
        onFile={start}
      />
      {percent !== undefined && <UploadOverlay percent={percent} onCancel={cancel} />}
    </Stack>
  );
}
