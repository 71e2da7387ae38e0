import { Box, Flex, Stack } from '@chakra-ui/react';
import { LanguageSwitch, Logo, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

/** The frame of a screen that comes before a session. */
export function Gate({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const t = useT();
  return (
    <Flex as="main" flex="1" align="center" justify="center" p={4} bg="primaryDeep">
      <title>{`${title} · ${t('frame.name')}`}</title>
      <Panel w="full" maxW="440px" p={8}>
        <Stack gap={4}>
          <Flex align="center" gap={3}>
            <Logo size={40} />
            <Box flex="1" textStyle="heading">
              {t('frame.name')}
            </Box>
            <LanguageSwitch />
          </Flex>
          <Box as="h1" textStyle="title">
            {title}
          </Box>
          {children}
        </Stack>
      </Panel>
    </Flex>
  );
}
