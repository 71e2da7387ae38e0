import { Box, chakra, Flex } from '@chakra-ui/react';
import type { AppLink } from '@krapao/protocol';
import { IconDisc, Link, withLargeText } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { ListedTool, Preset } from '../../contract';
import { iconOf } from '../icons';
import { BeforeAfter } from '../showcase/before-after';
import { useShowcase } from '../showcase/use-showcase';

/** A `tile` shares its line with another, a `wide` one has it alone, and a `row` is one of a panel's. */
export type CardLayout = 'tile' | 'wide' | 'row';

// The words come first in the page, so that a screen reader names the link by them.
const Card = chakra(Link, {
  base: {
    display: 'flex',
    flexDirection: 'column-reverse',
    bg: 'surface',
    rounded: 'panel',
    shadow: 'panel',
    overflow: 'hidden',
  },
});

const Row = chakra(Link, {
  base: {
    display: 'flex',
    flexDirection: 'row-reverse',
    alignItems: 'center',
    gap: 3,
    py: 3,
    borderColor: 'line',
    '&:not(:last-child)': { borderBottomWidth: '1px' },
    ...withLargeText({ flexDirection: 'column-reverse', alignItems: 'stretch' }),
  },
});

interface ShowCardProps {
  to: AppLink;
  layout: CardLayout;
  /** Whose before and after it shows. */
  tool: ListedTool;
  preset?: Preset;
  title: string;
  children?: ReactNode;
}

/** A link under, or beside, a before and after. */
export function ShowCard({ to, layout, tool, preset, title, children }: ShowCardProps): ReactNode {
  const showcase = useShowcase(tool, preset);
  const pair = <BeforeAfter showcase={showcase} isLarge={layout === 'wide'} />;
  const words = (
    <>
      <Box textStyle="strong" fontSize={layout === 'tile' ? '0.9375rem' : undefined}>
        {title}
      </Box>
      {children}
    </>
  );
  if (layout === 'row') {
    return (
      <Row to={to}>
        <Box flex="1" minW={0}>
          {words}
        </Box>
        <Flex
          w="120px"
          flexShrink={0}
          direction="column"
          rounded="10px"
          roundedBottomLeft={0}
          overflow="hidden"
        >
          {showcase || tool.goal ? (
            pair
          ) : (
            <Box mx="auto">
              <IconDisc icon={iconOf(tool)} />
            </Box>
          )}
        </Flex>
      </Row>
    );
  }
  return (
    <Card to={to} gridColumn={layout === 'wide' ? '1 / -1' : undefined} scrollSnapAlign="start">
      <Flex direction="column" flex="1" p={3} pt={2}>
        {words}
      </Flex>
      {pair}
    </Card>
  );
}
