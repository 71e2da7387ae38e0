import { Button, Sheet, useNavigate } from '@krapao/ui';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useT } from '../texts';
import { AlbumNameForm } from './lazy-album-name-form';

function NewAlbumSheet({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const navigate = useNavigate();

  return (
    <Sheet title={t('album.new')} onClose={onClose}>
      <AlbumNameForm onSaved={({ albumId }) => navigate(`?album=${albumId}`)} />
    </Sheet>
  );
}

export function NewAlbumButton(): ReactNode {
  const t = useT();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="plain" color="surface" gap={1} onClick={() => setOpen(true)}>
        <Plus size={20} aria-hidden />
        {t('album.new')}
      </Button>
      {open && <NewAlbumSheet onClose={() => setOpen(false)} />}
    </>
  );
}
