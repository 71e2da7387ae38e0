import { Flex, Stack } from '@chakra-ui/react';
import { useCall, usePagedCall } from '@krapao/api-client';
import { lazyPart } from '@krapao/frame';
import { Button, Chips, EmptyState, Sheet, TextField } from '@krapao/ui';
import { FolderPen, History, type LucideIcon, Pin } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { listFolders, listThreads } from '../../../contract';
import { useT } from '../../texts';
import { useChatT } from '../texts';
import { HistoryRows } from './history-rows';

const FolderForm = lazyPart(() => import('./folder-form'), 'FolderForm');

const TYPING_MS = 300;

const Heading = ({ icon: Icon, text }: { icon: LucideIcon; text: string }): ReactNode => (
  <Flex as="h3" align="center" gap={2} textStyle="small" fontWeight={600} color="primary">
    <Icon size={16} aria-hidden />
    {text}
  </Flex>
);

/** A tool's own threads, pinned ones first. A search or a folder takes in every tool's. */
export function HistorySheet({ tool, onClose }: { tool: string; onClose(): void }): ReactNode {
  const t = useChatT();
  const toolsT = useT();
  const [typed, setTyped] = useState('');
  const [search, setSearch] = useState('');
  const [folder, setFolder] = useState<string>();
  const [isEditing, setIsEditing] = useState(false);
  const folders = useCall(listFolders, {}).data ?? [];
  const hasPinned = Boolean(usePagedCall(listThreads, { pinned: true }).data?.length);

  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed.trim()), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  function choose(name?: string): void {
    setFolder(name);
    setIsEditing(false);
  }

  const none = (
    <EmptyState
      drawing={search ? 'search' : 'chat'}
      title={search ? t('history.noMatch') : toolsT('threads.empty')}
      text={search ? t('history.noMatchText') : toolsT('threads.emptyText')}
    />
  );
  return (
    <Sheet title={toolsT('threads.history')} onClose={onClose}>
      <Stack gap={3} minH="75dvh">
        <TextField
          type="search"
          label={t('history.search')}
          maxLength={100}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {folders.length > 0 && (
          <Chips
            label={t('history.folders')}
            options={[
              { value: undefined, label: t('history.all') },
              ...folders.map((name) => ({ value: name, label: name })),
            ]}
            value={folder}
            onChange={choose}
          />
        )}
        {folder && !isEditing && (
          <Button variant="plain" alignSelf="start" onClick={() => setIsEditing(true)}>
            <FolderPen size={20} aria-hidden />
            {t('folder.edit')}
          </Button>
        )}
        {folder && isEditing && <FolderForm folder={folder} onChanged={choose} />}
        {search || folder ? (
          <HistoryRows filter={{ search, folder }} empty={none} />
        ) : (
          <>
            <HistoryRows
              filter={{ pinned: true }}
              heading={<Heading icon={Pin} text={t('history.pinned')} />}
            />
            <HistoryRows
              filter={{ tool, pinned: false }}
              heading={hasPinned && <Heading icon={History} text={toolsT('home.recent')} />}
              empty={hasPinned ? undefined : none}
            />
          </>
        )}
      </Stack>
    </Sheet>
  );
}
