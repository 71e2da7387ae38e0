import { Box, Flex, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useT } from '../texts';

interface PageProps {
  title: string;
  /** One sentence under the title. */
  description?: string;
  /** Buttons beside the title. */
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, description, actions, children }: PageProps): ReactNode {
  const t = useT();
  return (
    <Stack gap={4}>
      <title>{`${title} · ${t('frame.name')}`}</title>
      <Flex align="center" gap={2} wrap="wrap">
        <Box flex="1" minW="min(15rem, 100%)" overflowWrap="anywhere">
          <Box as="h1" textStyle="title">
            {title}
          </Box>
          {description && (
            <Box textStyle="small" color="muted">
              {description}
            </Box>
          )}
        </Box>
        {actions}
      </Flex>
      {children}
    </Stack>
  );
}
