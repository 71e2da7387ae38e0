import { Box } from '@chakra-ui/react';
import { useCall, usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatDateTime } from '@krapao/thai';
import { Badge, EmptyState, ListRow, Loaded, LoadMore } from '@krapao/ui';
import type { ReactNode } from 'react';
import { isActive, listThreads, listTools, type ThreadRow } from '../../contract';
import { iconOf } from '../icons';
import { useLink } from '../links';
import { useT } from '../texts';
import { Thumbnail } from './thumbnail';

export function ThreadRows({ threads }: { threads: ThreadRow[] }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const link = useLink();
  const tools = useCall(listTools, {}).data;
  return threads.map(({ id, title, status, thumbnail, updatedAt, tool: toolId }) => {
    const tool = tools?.find((listed) => listed.id === toolId);
    const badge = (isActive(status) || status === 'failed') && (
      <Badge tone={status === 'failed' ? 'danger' : 'warning'}>{t(`status.${status}`)}</Badge>
    );
    return (
      tool && (
        <ListRow
          key={id}
          icon={iconOf(tool)}
          title={title || tool.name[language]}
          subtitle={formatDateTime(updatedAt, language)}
          to={link(tool.path, { thread: id })}
          end={badge || (thumbnail && <Thumbnail path={thumbnail} />)}
        />
      )
    );
  });
}

export function ThreadList({ tool }: { tool: string }): ReactNode {
  const t = useT();
  const threads = usePagedCall(listThreads, { tool });
  return (
    <Loaded query={threads}>
      {(rows) =>
        rows.length === 0 ? (
          <EmptyState drawing="chat" title={t('threads.empty')} text={t('threads.emptyText')} />
        ) : (
          <Box>
            <ThreadRows threads={rows} />
            <LoadMore query={threads} />
          </Box>
        )
      }
    </Loaded>
  );
}
