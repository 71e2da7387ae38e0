import { chakra, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';

/** A page that is one centred message. `title` is for the browser and for screen readers. */
export function FullPage({ title, children }: { title: string; children: ReactNode }): ReactNode {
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
      <title>{`${title} · Krapao`}</title>
      <chakra.h1 srOnly>Krapao</chakra.h1>
      {children}
    </Flex>
  );
}
