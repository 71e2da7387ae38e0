import { Grid } from '@chakra-ui/react';
import { Skeleton } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from './texts';

export function TilesSkeleton({ columns }: { columns: number }): ReactNode {
  const t = useT();
  return (
    <Grid
      role="status"
      aria-label={t('loading')}
      templateColumns={`repeat(${columns}, 1fr)`}
      gap={2}
    >
      {Array.from({ length: columns * columns }, (_, tile) => (
        <Skeleton key={tile} h="auto" aspectRatio={1} />
      ))}
    </Grid>
  );
}
