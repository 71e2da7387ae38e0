import { chakra } from '@chakra-ui/react';
import { useErrorText } from '@krapao/i18n';
import { Button, TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { ALBUM_NAME_MAX_LENGTH } from '../../contract';
import { useT } from '../texts';

interface AlbumNameFormProps {
  initial?: string;
  /** The action that `onSave` starts. */
  saving: { error: unknown; isPending: boolean };
  onSave(name: string): void;
}

export function AlbumNameForm({ initial = '', saving, onSave }: AlbumNameFormProps): ReactNode {
  const t = useT();
  const [name, setName] = useState(initial);
  return (
    <chakra.form
      display="grid"
      gap={4}
      onSubmit={(event) => {
        event.preventDefault();
        onSave(name);
      }}
    >
      <TextField
        label={t('album.name')}
        value={name}
        maxLength={ALBUM_NAME_MAX_LENGTH}
        error={useErrorText(saving.error)}
        onChange={({ target }) => setName(target.value)}
      />
      <Button type="submit" disabled={!name.trim() || saving.isPending}>
        {t('album.save')}
      </Button>
    </chakra.form>
  );
}
