import { Flex } from '@chakra-ui/react';
import { PinPad } from '@krapao/ui';
import type { ComponentProps, ReactNode } from 'react';

// The labels of the new PIN are lower case in the locale files, like the server's messages.
const capitalised = { '& div::first-letter': { textTransform: 'uppercase' } };

/** A PIN pad at the foot of the screen. `children` go under it. */
export function PinStep({
  children,
  ...pad
}: ComponentProps<typeof PinPad> & { children?: ReactNode }): ReactNode {
  return (
    <Flex direction="column" mt="auto" gap={1} pb="safeBottom" css={capitalised}>
      <PinPad {...pad} />
      {children}
    </Flex>
  );
}
