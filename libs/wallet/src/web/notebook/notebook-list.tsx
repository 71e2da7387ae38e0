import { Stack } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { cleanTyped } from '@krapao/thai';
import { EmptyNote, ListRow, Panel, TextField } from '@krapao/ui';
import { UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { maskCardNo, type SavedReceiver } from '../../contract';
import { useT } from '../texts';

const folded = (text: string): string => cleanTyped(text).replace(/[ -]/g, '').toLowerCase();

interface NotebookListProps {
  entries: readonly SavedReceiver[];
  onPick(entry: SavedReceiver): void;
}

export function NotebookList({ entries, onPick }: NotebookListProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [search, setSearch] = useState('');
  const found = entries.filter(({ nickname, name, cardNo }) =>
    [nickname, name.th, name.en, cardNo].some((text) => folded(text).includes(folded(search))),
  );
  return (
    <Stack gap={4}>
      <TextField
        label={t('notebook.search')}
        type="search"
        autoComplete="off"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {found.length === 0 ? (
        <EmptyNote drawing="search" role="status">
          {t('notebook.noMatch')}
        </EmptyNote>
      ) : (
        <Panel py={0}>
          {found.map((entry) => (
            <ListRow
              key={entry.entryId}
              icon={UserRound}
              title={entry.nickname}
              subtitle={`${entry.name[language]} ${maskCardNo(entry.cardNo)}`}
              onClick={() => onPick(entry)}
            />
          ))}
        </Panel>
      )}
    </Stack>
  );
}
