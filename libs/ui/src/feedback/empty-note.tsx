import { Box, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Drawing } from '../drawings/drawing';
import type { DrawingName } from '../drawings/names';
import { withLargeText } from '../theme/large-text';

interface EmptyNoteProps {
  drawing: DrawingName;
  /** For a search's outcome, which a screen reader should tell as it changes. */
  role?: 'status';
  children: ReactNode;
}

/** The empty state of one list among several on a screen. */
export function EmptyNote({ drawing, role, children }: EmptyNoteProps): ReactNode {
  return (
    <Flex role={role} align="center" gap={3} py={3} color="muted">
      <Box flexShrink={0} css={withLargeText({ display: 'none' })}>
        <Drawing name={drawing} width={80} />
      </Box>
      {children}
    </Flex>
  );
}
