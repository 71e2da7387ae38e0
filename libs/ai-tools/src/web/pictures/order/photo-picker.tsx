import { Flex } from '@chakra-ui/react';
import { lazyPart } from '@krapao/frame';
import { showError, withLargeText } from '@krapao/ui';
import { Camera, Images, type LucideIcon, Smartphone } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useT } from '../../texts';
import { useOpenPhoto } from '../canvas/open-photo';
import type { Photo } from '../canvas/photo';
import { Tile } from '../tile';

const GallerySheet = lazyPart(() => import('./gallery-sheet'), 'GallerySheet');

const TWO_TO_A_ROW = withLargeText({ flexWrap: 'wrap', '& > button': { flexBasis: '50%' } });

interface PhotoTileProps {
  icon: LucideIcon;
  label: string;
  capture?: 'user' | 'environment';
  onPhoto(photo: Photo): void;
}

export function PhotoTile({ icon, label, capture, onPhoto }: PhotoTileProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const open = useOpenPhoto();
  return (
    <>
      <Tile icon={icon} label={label} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        accept={capture ? 'image/*' : 'image/*,.heic,.heif'}
        capture={capture}
        onChange={({ target }) => {
          for (const file of target.files ?? []) open(file).then(onPhoto).catch(showError);
          // So that the same file can be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}

interface PhotoPickerProps {
  selfie?: boolean;
  onPhoto(photo: Photo): void;
  /** A further way to begin. */
  children?: ReactNode;
}

export function PhotoPicker({ selfie, onPhoto, children }: PhotoPickerProps): ReactNode {
  const t = useT();
  const [isBrowsing, setIsBrowsing] = useState(false);
  return (
    <Flex py={3} rounded="control" border="2px dashed {colors.primaryBright}" css={TWO_TO_A_ROW}>
      {children}
      <PhotoTile
        icon={Camera}
        label={t('photo.camera')}
        capture={selfie ? 'user' : 'environment'}
        onPhoto={onPhoto}
      />
      <PhotoTile icon={Smartphone} label={t('photo.phone')} onPhoto={onPhoto} />
      <Tile icon={Images} label={t('photo.gallery')} onClick={() => setIsBrowsing(true)} />

      {isBrowsing && <GallerySheet onPhoto={onPhoto} onClose={() => setIsBrowsing(false)} />}
    </Flex>
  );
}
