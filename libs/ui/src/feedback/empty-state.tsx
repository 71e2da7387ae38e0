import { Box, Flex } from '@chakra-ui/react';
import { useErrorText } from '@krapao/i18n';
import type { ReactNode } from 'react';
import { Button } from '../controls/button';
import { Drawing } from '../drawings/drawing';
import type { DrawingName } from '../drawings/names';
import { useT } from '../texts';
import { withLargeText } from '../theme/large-text';

interface EmptyStateProps {
  drawing: DrawingName;
  title: string;
  /** Says what to do next. */
  text?: string;
  /** The button that does it. */
  children?: ReactNode;
}

export function EmptyState({ drawing, title, text, children }: EmptyStateProps): ReactNode {
  return (
    <Flex
      direction="column"
      align="center"
      textAlign="center"
      gap={2}
      py={6}
      css={{ '& > *': { maxW: 'full' }, px: 4, ...withLargeText({ px: 0 }) }}
    >
      <Drawing name={drawing} />
      <Box as="h2" textStyle="heading">
        {title}
      </Box>
      {text && (
        <Box color="muted" whiteSpace="pre-line">
          {text}
        </Box>
      )}
      {children && (
        <Flex direction="column" gap={2} mt={2} minW="200px">
          {children}
        </Flex>
      )}
    </Flex>
  );
}

export function ErrorState({ error, onRetry }: { error: unknown; onRetry(): unknown }): ReactNode {
  const t = useT();
  return (
    <Box role="alert">
      <EmptyState drawing="trouble" title={t('loadFailed')} text={useErrorText(error)}>
        <Button variant="secondary" onClick={() => onRetry()}>
          {t('retry')}
        </Button>
      </EmptyState>
    </Box>
  );
}
