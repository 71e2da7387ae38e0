import { Flex } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Entrance } from '../motion/entrance';

export function SuccessTick(): ReactNode {
  return (
    <Entrance kind="pop">
      <Flex
        align="center"
        justify="center"
        boxSize={14}
        rounded="full"
        bg="success"
        color="surface"
      >
        <Check size={32} strokeWidth={3} aria-hidden />
      </Flex>
    </Entrance>
  );
}
