import { Flex } from '@chakra-ui/react';
import { Badge, type Tone } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { Status } from '../contract';
import type { Flag } from '../contract/review';
import { useT } from './texts';

const TONES: Partial<Record<Status, Tone>> = {
  pending: 'brand',
  success: 'success',
  terminate: 'danger',
};

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return <Badge tone={TONES[status] ?? 'warning'}>{useT()(`statuses.${status}`)}</Badge>;
}

export function Flags({ flags }: { flags: Flag[] }): ReactNode {
  const t = useT();
  return (
    <Flex gap={1} wrap="wrap">
      {flags.map((flag) => (
        <Badge key={flag} tone={flag === 'notCompared' ? 'warning' : 'danger'}>
          {t(`flags.${flag}`)}
        </Badge>
      ))}
    </Flex>
  );
}
