import { Form, useCallForm } from '@krapao/form';
import { Button, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { ALBUM_NAME_MAX_LENGTH, createAlbum, renameAlbum } from '../../contract';
import { useT } from '../texts';

interface AlbumNameFormProps {
  /** The album to rename. Without one, a new album is made of `ids`. */
  album?: { albumId: string; name: string };
  ids?: string[];
  onSaved(saved: { albumId: string; name: string }): unknown;
}

export function AlbumNameForm({ album, ids, onSaved }: AlbumNameFormProps): ReactNode {
  const t = useT();
  const form = useCallForm(album ? renameAlbum : createAlbum, {
    defaultValues: { name: album?.name ?? '' },
    toInput: ({ name }) => ({ ...album, ids, name }),
    refusals: { name: ['album_exists', 'too_many_albums'] },
    onSuccess: (made, { name }) =>
      onSaved({ albumId: album?.albumId ?? '', ...made, name: name.trim() }),
  });
  return (
    <Form form={form}>
      <TextField
        label={t('album.name')}

        maxLength={ALBUM_NAME_MAX_LENGTH}
        {...form.field('name')}
      />
      <Button type="submit" disabled={form.isSending}>
        {t('album.save')}
      </Button>
    </Form>
  );
}
