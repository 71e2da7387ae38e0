import { chakra, Flex } from '@chakra-ui/react';
import { useBrand, useLanguage } from '@krapao/i18n';
import type { ReactNode } from 'react';

/** A page that is one centred message. `title` is for the browser and for screen readers. */
export function FullPage({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const name = useBrand().name[useLanguage()];
  return (
    <Flex
      as="main"
      direction="column"
      flex="1"
      align="center"
      justify="center"
      gap={3}
      p={4}
      textAlign="center"
    >
      <title>{`${title} · ${name}`}</title>
      <chakra.h1 srOnly>{name}</chakra.h1>
      {children}
    </Flex>
  );
}
