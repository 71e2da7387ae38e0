import { Flex } from '@chakra-ui/react';
import { IconButton } from '@krapao/ui';
import { ChevronLeft, ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ShownJob } from '../../../contract';
import { useChatT } from '../texts';

type VersionStepperProps = ShownJob['version'] & { disabled: boolean; onStep(jobId: string): void };

export function VersionStepper(props: VersionStepperProps): ReactNode {
  const { place, count, previousId, nextId, disabled, onStep } = props;
  const t = useChatT();
  const arrow = (to: string | null, icon: LucideIcon, label: string): ReactNode => (
    <IconButton
      icon={icon}
      label={label}
      disabled={disabled || !to}
      onClick={() => to && onStep(to)}
    />
  );
  return (
    <Flex align="center" my={-2} textStyle="small" color="muted">
      {arrow(previousId, ChevronLeft, t('turn.previous'))}
      {t('turn.version', { place, count })}
      {arrow(nextId, ChevronRight, t('turn.next'))}
    </Flex>
  );
}
