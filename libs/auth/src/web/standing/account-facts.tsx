import { Box } from '@chakra-ui/react';
import { Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { Standing } from '../../contract';
import { useT } from '../texts';

/** The reason that staff gave, and the number that support will ask for. */
export function AccountFacts({ member }: { member: Standing }): ReactNode {
  const t = useT();
  return (
    <Panel as="dl">
      <Box as="dt" textStyle="small" color="muted">
        {t('standing.reason')}
      </Box>
      <Box as="dd" mb={3} whiteSpace="pre-line">
        {member.reason || t('standing.noReason')}
      </Box>
      <Box as="dt" textStyle="small" color="muted">
        {t('standing.memberId')}
      </Box>
      <Box as="dd" textStyle="figure">
        {member.memberId}
      </Box>
    </Panel>
  );
}
