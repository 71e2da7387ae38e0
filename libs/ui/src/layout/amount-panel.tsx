import { Box, Flex } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconDisc } from './list-row';
import { Panel } from './panel';

interface AmountPanelProps {
  icon: LucideIcon;
  /** Such as "Send to". */
  caption: string;
  name?: string;
  /** The card, account or member number under the name. */
  number?: string;
  amount: string;
}

/** The head of a review screen: how much goes where. */
export function AmountPanel({ icon, caption, name, number, amount }: AmountPanelProps): ReactNode {
  return (
    <Panel>
      <Flex
        direction="column"
        align="center"
        textAlign="center"
        css={{ '& > *': { maxW: 'full' } }}
      >
        <IconDisc icon={icon} large />
        <Box textStyle="small" color="muted" mt={2}>
          {caption}
        </Box>
        <Box textStyle="title">{name}</Box>
        <Box color="muted">{number}</Box>
        <Box textStyle="amount" mt={name ? 2 : 0}>
          {amount}
        </Box>
      </Flex>
    </Panel>
  );
}
