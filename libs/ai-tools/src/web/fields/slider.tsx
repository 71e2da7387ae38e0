import { Box, chakra } from '@chakra-ui/react';
import { Spread } from '@krapao/ui';
import { useId, type ReactNode } from 'react';

interface SliderProps {
  label: string;
  shown: string;
  range: { min: number; max: number; step: number };
  value: number;
  onChange(value: number): void;
}

export function Slider({ label, shown, range, value, onChange }: SliderProps): ReactNode {
  const id = useId();
  return (
    <Box>
      <Spread columnGap={3}>
        <chakra.label htmlFor={id} textStyle="strong">
          {label}
        </chakra.label>
        <Box textStyle="figure" color="muted" flexShrink={0}>
          {shown}
        </Box>
      </Spread>
      <chakra.input
        id={id}
        type="range"
        {...range}
        value={value}
        display="block"
        w="full"
        h="tap"
        accentColor="primary"
        onChange={({ target }) => onChange(Number(target.value))}
      />
    </Box>
  );
}
