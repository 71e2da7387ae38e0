import { Box, chakra, Flex } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import {
  Button,
  EmptyState,
  IconButton,
  ListRow,
  Loaded,
  Panel,
  Screen,
  Sheet,
  TextField,
} from '@krapao/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import { Folder as FolderIcon, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { deleteFolder, MAX_LENGTHS, saveFolder, type Folder } from '../../contract';
import { BOOK, shelfRoute } from '../links';
import { DeleteSheet } from '../parts/delete-sheet';
import { useT } from '../texts';

function NameSheet({
  folder: { id, name: before },
  onClose,
}: {
  folder: Partial<Folder>;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const { error, isPending, mutate } = useAction(saveFolder);
  const refused = useErrorText(error);
  const [name, setName] = useState(before ?? '');
  const [isBlank, setBlank] = useState(false);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setBlank(!name.trim());
    if (name.trim()) mutate({ id, name }, { onSuccess: onClose });
  }

  return (
    <Sheet
      title={before ? t('folders.rename', { name: before }) : t('folders.add')}
      onClose={onClose}
    >
      <chakra.form onSubmit={submit} noValidate display="grid" gap={4}>
        <TextField
          label={t('folders.name')}
          maxLength={MAX_LENGTHS.name}
          value={name}
          onChange={({ target }) => setName(target.value)}
          error={isBlank ? t('required') : refused}
        />
        <Button type="submit" disabled={isPending}>
          {t('save')}
        </Button>
      </chakra.form>
    </Sheet>
  );
}

export function FoldersScreen({
  query,
}: {
  query: UseQueryResult<{ folders: Folder[] }>;
}): ReactNode {
  const t = useT();
  const remove = useAction(deleteFolder);
  const [naming, setNaming] = useState<Partial<Folder>>();
  const [deleting, setDeleting] = useState<Folder>();
  return (
    <Screen
      title={t('folders.title')}
      back={BOOK}
      footer={<Button onClick={() => setNaming({})}>{t('folders.add')}</Button>}
    >
      <Loaded query={query}>
        {({ folders }) =>
          folders.length === 0 ? (
            <EmptyState drawing="empty" title={t('folders.empty')} text={t('folders.emptyText')} />
          ) : (
            <Panel py={0} pr={1}>
              {folders.map((folder) => (
                <Flex
                  key={folder.id}
                  align="center"
                  borderColor="line"
                  _notLast={{ borderBottomWidth: '1px' }}
                >
                  <Box flex="1" minW={0}>
                    <ListRow
                      to={shelfRoute('folder', folder.id)}
                      icon={FolderIcon}
                      title={folder.name}
                      subtitle={t('count', { count: folder.prompts })}
                      end={false}
                    />
                  </Box>
                  <IconButton
                    icon={Pencil}
                    label={t('folders.rename', folder)}
                    onClick={() => setNaming(folder)}
                  />
                  <IconButton
                    icon={Trash2}
                    label={t('folders.delete', folder)}
                    color="danger"
                    onClick={() => setDeleting(folder)}
                  />
                </Flex>
              ))}
            </Panel>
          )
        }
      </Loaded>
      {naming && <NameSheet folder={naming} onClose={() => setNaming(undefined)} />}
      {deleting && (
        <DeleteSheet
          title={t('folders.delete', deleting)}
          warning={t('folders.deleteText')}
          onDelete={() => remove.mutateAsync({ id: deleting.id })}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </Screen>
  );
}
