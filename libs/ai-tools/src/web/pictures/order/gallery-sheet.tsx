import type { Picture } from '@krapao/media/contract';
import { GalleryPicker } from '@krapao/media/web';
import { showError } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useOpenPhoto } from '../canvas/open-photo';
import type { Photo } from '../canvas/photo';
export interface GallerySheetProps {
  onPhoto(photo: Photo): void;
  onClose(): void;
}

export function GallerySheet({ onPhoto, onClose }: GallerySheetProps): ReactNode {
  const open = useOpenPhoto();
  async function take(content: Blob, { id }: Picture): Promise<void> {
    onPhoto({ ...(await open(content)), storedId: id });
  }
  return (
    <GalleryPicker
      open
      onClose={onClose}
      onPicked={(...picked) => void take(...picked).catch(showError)}
    />
  );
}
