import { Box, chakra, Flex } from '@chakra-ui/react';
import { useCall, usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import type { CallInput } from '@krapao/protocol';
import { formatDateTime } from '@krapao/thai';
import { Link, Loaded, LoadMore } from '@krapao/ui';
import type { ReactNode } from 'react';
import { listThreads, listTools, type ListedTool, type ThreadRow } from '../../../contract';
import { useLink } from '../../links';
import { Thumbnail } from '../../threads/thumbnail';
import { listedAs } from '../question';

function HistoryRow({ row, tool }: { row: ThreadRow; tool: ListedTool }): ReactNode {
  const language = useLanguage();
  const link = useLink();
  const { id, title, match, folder, thumbnail, updatedAt } = row;
  return (
    <Flex
      asChild
      align="center"
      gap={3}
      minH={16}
      py={2}
      borderBottomWidth="1px"
      borderColor="line"
    >
      <Link to={link(tool.path, { thread: id, ...(match && { at: match.jobId }) })}>
        <Box flex="1" minW={0} overflowWrap="anywhere">
          <Box lineClamp={match ? 1 : 2}>{title || tool.name[language]}</Box>
          {match && (
            <Box textStyle="small" color="muted" lineClamp={2}>
              {match.before}
              <chakra.mark bg="secondary" color="ink">
                {match.found}
              </chakra.mark>
              {match.after}
            </Box>
          )}
          <Box textStyle="tiny" color="muted">
            {[formatDateTime(updatedAt, language), folder].filter(Boolean).join(' · ')}
          </Box>
        </Box>
        {thumbnail && <Thumbnail path={thumbnail} />}
      </Link>
    </Flex>
  );
}

interface HistoryRowsProps {
  filter: CallInput<typeof listThreads>;
  /** Above the rows, if there are any. */
  heading?: ReactNode;
  empty?: ReactNode;
}

export function HistoryRows({ filter, heading, empty }: HistoryRowsProps): ReactNode {
  const threads = usePagedCall(listThreads, filter);
  const tools = useCall(listTools, {}).data ?? [];
  return (
    <Loaded query={threads} skeleton={empty ? undefined : null}>
      {(rows) =>
        rows.length === 0 ? (
          empty
        ) : (
          <Box>
            {heading}
            {rows.map((row) => {
              const tool = listedAs(tools, row.tool);
              return tool && <HistoryRow key={row.id} row={row} tool={tool} />;
            })}
            <LoadMore query={threads} />
          </Box>
        )
      }
    </Loaded>
  );
}
