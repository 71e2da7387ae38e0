import { Box, Flex } from '@chakra-ui/react';
import { IconButton } from '@krapao/ui';
import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';

interface StepperProps {
  name: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

export function Stepper({ name, value, min, max, onChange }: StepperProps): ReactNode {
  const t = useT();
  return (
    <Flex align="center" bg="page" rounded="full" flexShrink={0}>
      <IconButton
        icon={Minus}
        label={t('fewer', { name })}
        disabled={value <= min}
        onClick={() => onChange(Math.max(min, Math.min(max, value - 1)))}
      />
      <Box as="output" minW={6} textAlign="center" textStyle="figure">
        {value}
      </Box>
      <IconButton
        icon={Plus}
        label={t('more', { name })}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      />
    </Flex>
  );
}
