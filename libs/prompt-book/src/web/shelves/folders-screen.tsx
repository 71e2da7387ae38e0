import { Box, Flex } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { Form, useCallForm } from '@krapao/form';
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
import { useState, type ReactNode } from 'react';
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
  const form = useCallForm(saveFolder, {
    defaultValues: { name: before ?? '' },
    toInput: ({ name }) => ({ id, name }),
    refusals: { name: saveFolder.errors },
    onSuccess: onClose,
  });

  return (
    <Sheet
      title={before ? t('folders.rename', { name: before }) : t('folders.add')}
      onClose={onClose}
    >
      <Form form={form}>
        <TextField label={t('folders.name')} maxLength={MAX_LENGTHS.name} {...form.field('name')} />
        <Button type="submit" disabled={form.isSending}>
          {t('save')}
        </Button>
      </Form>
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
            <EmptyState drawing="folder" title={t('folders.empty')} text={t('folders.emptyText')} />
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
