import { lazyScreen } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { Skeleton } from '@krapao/ui';
import { Pencil } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import type { PictureTool } from '../../../contract';
import { useT } from '../../texts';
import { blankPage } from '../canvas/open-photo';
import type { Photo } from '../canvas/photo';
import { Tile } from '../tile';
import { beginWith, changePhotos, type PictureDraft } from '../use-draft';
import type { ChosenPhotoProps } from './chosen-photo';
import { PhotoPanel } from './photo-panel';
import { PhotoPicker } from './photo-picker';

// A form opens without a photo, so the canvas and its editors come with the first one.
const ChosenPhoto = lazyScreen<'ChosenPhoto', ChosenPhotoProps>(
  () => import('./chosen-photo'),
  'ChosenPhoto',
);
const ReferencePreview = lazyScreen<'ReferencePreview', { photo: Photo; label: string }>(
  () => import('./chosen-photo'),
  'ReferencePreview',
);

interface FieldProps {
  tool: PictureTool;
  draft: PictureDraft;
}

export function SourceField({
  tool,
  draft: { source: photo, options },
  onEdit,
}: FieldProps & Pick<ChosenPhotoProps, 'onEdit'>): ReactNode {
  const t = useT();
  if (!tool.source) return null;
  const { editor, selfie, optional } = tool.source;
  if (photo) {
    return (
      <Suspense fallback={<Skeleton h="380px" />}>
        <ChosenPhoto tool={tool} photo={photo} options={options} onEdit={onEdit} />
      </Suspense>
    );
  }

  function begin(source: Photo): void {
    beginWith(tool, source);
    if (source.isBlank) onEdit('brush');
  }
  return (
    <PhotoPanel title={t(optional ? 'photo.optional' : 'photo.yours')}>
      <PhotoPicker selfie={selfie} onPhoto={begin}>
        {editor === 'sketch' && (
          <Tile icon={Pencil} label={t('photo.draw')} onClick={() => begin(blankPage())} />
        )}
      </PhotoPicker>
    </PhotoPanel>
  );
}

export function ReferenceField({ tool, draft: { reference: photo } }: FieldProps): ReactNode {
  const language = useLanguage();
  const title = tool.reference?.label[language] ?? '';
  const change = (reference?: Photo): void => changePhotos(tool, { reference });
  return (
    <PhotoPanel title={title} onRemove={photo && (() => change())}>
      {photo ? (
        <Suspense fallback={<Skeleton h="140px" />}>
          <ReferencePreview photo={photo} label={title} />
        </Suspense>
      ) : (
        <PhotoPicker onPhoto={change} />
      )}
    </PhotoPanel>
  );
}
