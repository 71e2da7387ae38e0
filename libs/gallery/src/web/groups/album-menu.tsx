import { Stack } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import {
  Button,
  Checkbox,
  IconButton,
  Notice,
  Sheet,
  showError,
  showToast,
  useNavigate,
} from '@krapao/ui';
import { EllipsisVertical } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { deleteAlbum, type Group } from '../../contract';
import { AiCopiesNote } from '../actions/ai-copies-note';
import { useT } from '../texts';
import { AlbumNameForm } from './lazy-album-name-form';

interface AlbumSheetProps {
  album: Group;
  onClose(): void;
}

function DeleteAlbumSheet({ album, onClose }: AlbumSheetProps): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const remove = useAction(deleteAlbum);
  const [withPhotos, setWithPhotos] = useState(false);

  function onSuccess(): void {
    showToast('success', t('album.deleted'));
    void navigate('?tab=album', { replace: true });
  }
  return (
    <Sheet title={t('album.delete')} onClose={onClose}>
      <Stack gap={3}>
        <Notice tone="warning">
          {t('album.warning', { name: album.name.en })}{' '}
          {album.count > 0 && t(withPhotos ? 'album.photosGo' : 'album.photosStay')}
        </Notice>
        {withPhotos && <AiCopiesNote />}
        {album.count > 0 && (
          <Checkbox
            label={t('album.withPhotos', { count: album.count })}
            checked={withPhotos}
            onChange={({ target }) => setWithPhotos(target.checked)}
          />
        )}
        <Button
          variant="danger"
          disabled={!remove.isIdle && !remove.isError}
          onClick={() =>
            remove.mutate(
              { albumId: album.key, withPhotos },
              { onSuccess, onError: (error) => void showError(error) },
            )
          }
        >
          {t('delete.confirm')}
        </Button>
        <Button variant="plain" onClick={onClose}>
          {t('cancel')}
        </Button>
      </Stack>
    </Sheet>
  );
}

function EditAlbumSheet(props: AlbumSheetProps & { onDelete(): void }): ReactNode {
  const { album, onClose, onDelete } = props;
  const t = useT();

  return (
    <Sheet title={t('album.edit')} onClose={onClose}>
      <AlbumNameForm album={{ albumId: album.key, name: album.name.en }} onSaved={onClose} />
      <Button variant="plain" color="danger" w="full" mt={2} onClick={onDelete}>
        {t('album.delete')}
      </Button>
    </Sheet>
  );
}

export function AlbumMenu({ album }: { album: Group }): ReactNode {
  const t = useT();
  const [open, setOpen] = useState<'edit' | 'delete'>();
  const sheet = { album, onClose: () => setOpen(undefined) };
  return (
    <>
      <IconButton
        icon={EllipsisVertical}
        label={t('album.edit')}
        color="surface"
        onClick={() => setOpen('edit')}
      />
      {open === 'edit' && <EditAlbumSheet {...sheet} onDelete={() => setOpen('delete')} />}
      {open === 'delete' && <DeleteAlbumSheet {...sheet} />}
    </>
  );
}
