import { useAction, useCall } from '@krapao/api-client';
import { ListRow, Loaded, Sheet, showError } from '@krapao/ui';
import { Folder, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { addToAlbum, CREATIONS, listGroups } from '../../contract';
import { AlbumNameForm } from '../groups/lazy-album-name-form';
import { useT } from '../texts';
import type { ActionSheetProps } from './sheet-props';

export function AddToAlbumSheet({ ids, onClose, onDone }: ActionSheetProps): ReactNode {
  const t = useT();
  const albums = useCall(listGroups, { by: 'album' });
  const add = useAction(addToAlbum);

  const [naming, setNaming] = useState(false);
  const done = (name: string) => () => onDone(t('album.added', { name }));

  return (
    <Sheet title={t(naming ? 'album.new' : 'album.choose')} onClose={onClose}>
      {naming ? (
        <AlbumNameForm ids={ids} onSaved={({ name }) => done(name)()} />
      ) : (
        <>
          <ListRow icon={Plus} title={t('album.new')} onClick={() => setNaming(true)} />
          <Loaded query={albums}>
            {(groups) =>
              groups
                .filter(({ key }) => key !== CREATIONS)
                .map(({ key, name, count }) => (
                  <ListRow
                    key={key}
                    icon={Folder}
                    title={name.en}
                    subtitle={t('count', { count })}
                    onClick={() =>
                      void add.mutateAsync({ albumId: key, ids }).then(done(name.en), showError)
                    }
                  />
                ))
            }
          </Loaded>
        </>
      )}
    </Sheet>
  );
}
