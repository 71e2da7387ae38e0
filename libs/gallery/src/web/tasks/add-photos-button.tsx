import { Button, showToast } from '@krapao/ui';
import { ImagePlus } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { MAX_AT_ONCE } from '../../contract';
import { useT } from '../texts';
import { syncPhotos } from './run-sync';

interface AddPhotosButtonProps {
  albumId?: string;
  label?: string;
  onChosen?(): void;
}

export function AddPhotosButton({ albumId, label, onChosen }: AddPhotosButtonProps): ReactNode {
  const t = useT();
  const input = useRef<HTMLInputElement>(null);

  function start(files: File[]): void {
    if (files.length > MAX_AT_ONCE) {
      showToast('warning', t('tooMany', { max: MAX_AT_ONCE.toLocaleString('en') }));
    } else if (files.length > 0) {
      onChosen?.();
      void syncPhotos(files, albumId);
    }
  }

  return (
    <>
      <Button onClick={() => input.current?.click()}>
        <ImagePlus size={20} aria-hidden />
        {label ?? t('sync.add')}
      </Button>
      <input
        ref={input}
        hidden
        multiple
        type="file"
        accept="image/*,.heic,.heif"
        onChange={({ target }) => {
          start([...(target.files ?? [])]);
          // So that the same files can be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}
