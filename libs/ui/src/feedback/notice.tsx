import { Box, Flex } from '@chakra-ui/react';
import { CircleAlert, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { TONES, type Tone } from '../layout/badge';

/** A message that stays on the screen, unlike a toast. It shows nothing without children. */
export function Notice({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  if (!children) return null;
  const Icon = tone === 'danger' || tone === 'warning' ? CircleAlert : Info;
  return (
    <Flex
      role={tone === 'danger' ? 'alert' : 'status'}
      gap={3}
      p={3}
      rounded="control"
      {...TONES[tone]}
    >
      <Box pt={0.5}>
        <Icon size={20} aria-hidden />
      </Box>
      <Box flex="1" minW={0}>
        {children}
      </Box>
    </Flex>
  );
}
