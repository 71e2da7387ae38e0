import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Columns, EmptyState, Link, Loaded } from '@krapao/ui';
import type { ReactNode } from 'react';
import { listGroups, type Group, type Grouping } from '../../contract';
import { useT } from '../texts';
import { Thumbnail } from '../thumbnail';
import { TilesSkeleton } from '../tiles-skeleton';

const DRAWINGS = { album: 'folder', place: 'place', device: 'photos' } as const;

function GroupCard({ by, group }: { by: Grouping; group: Group }): ReactNode {
  const t = useT();
  return (
    <Link to={`?${new URLSearchParams({ [by]: group.key })}`} onClick={() => scrollTo(0, 0)}>
      <Box rounded="panel" overflow="hidden">
        <Thumbnail item={group.cover} />
      </Box>
      <Box mt={1.5} textStyle="strong" truncate>
        {group.name[useLanguage()]}
      </Box>
      <Box textStyle="small" color="muted">
        {t('count', { count: group.count })}
      </Box>
    </Link>
  );
}

export function Groups({ by }: { by: Grouping }): ReactNode {
  const t = useT();
  return (
    <Loaded query={useCall(listGroups, { by })} skeleton={<TilesSkeleton columns={2} />}>
      {(groups) =>
        groups.length === 0 ? (
          <EmptyState drawing={DRAWINGS[by]} title={t(`empty.${by}`)} text={t(`empty.${by}Hint`)} />
        ) : (
          <>
            <Columns count={2} gap={3}>
              {groups.map((group) => (
                <GroupCard key={group.key} by={by} group={group} />
              ))}
            </Columns>
            {by === 'place' && (
              <Box textStyle="tiny" color="muted">
                {t('placeCredit')}
              </Box>
            )}
          </>
        )
      }
    </Loaded>
  );
}
