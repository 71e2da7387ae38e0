import { Box } from '@chakra-ui/react';
import { IconButton, Panel, Spread } from '@krapao/ui';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../../texts';

export function PhotoPanel({
  title,
  onRemove,
  children,
}: {
  title: string;
  onRemove?(): void;
  children: ReactNode;
}): ReactNode {
  const t = useT();
  return (
    <Panel
      as="section"
      aria-label={title}
      display="flex"
      flexDirection="column"
      gap={2}
      p={3}
      pt={1}
    >
      <Spread alignItems="center" minH="tap" mb={-2} pl={1}>
        <Box as="h2" textStyle="strong">
          {title}
        </Box>
        {onRemove && (
          <IconButton icon={X} label={t('photo.remove')} color="muted" mr={-2} onClick={onRemove} />
        )}
      </Spread>
      {children}
    </Panel>
  );
}
