import { Flex } from '@chakra-ui/react';
import { type QuickRead, readOf, useCall } from '@krapao/api-client';
import { Link, Loaded, Panel, Skeleton } from '@krapao/ui';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { getStanding } from '../../contract/levels';
import { LevelProgress } from './level-progress';

export function LevelWidget(): ReactNode {
  return (
    <Loaded query={useCall(getStanding, {})} skeleton={<Skeleton h="86px" />}>
      {(standing) => (
        <Panel py={3}>
          <Link to="/rewards">
            <Flex align="center" gap={3}>
              <LevelProgress {...standing} />
              <ChevronRight size={20} opacity={0.5} aria-hidden />
            </Flex>
          </Link>
        </Panel>
      )}
    </Loaded>
  );
}

LevelWidget.reads = (): QuickRead[] => [readOf(getStanding, {})];
