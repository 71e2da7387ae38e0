import { Flex } from '@chakra-ui/react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from './button';

interface ChipsProps<Value> {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange(value: Value): void;
}

/** One choice of a few, in a row that scrolls sideways. */
export function Chips<Value>({ label, options, value, onChange }: ChipsProps<Value>): ReactNode {
  const row = useRef<HTMLDivElement>(null);
  // Centred, so that a choice made by a link is in sight, and its neighbours show that there are more.
  useEffect(() => {
    const chosen = row.current?.querySelector<HTMLElement>('[aria-pressed=true]');
    if (!row.current || !chosen) return;
    row.current.scrollLeft = chosen.offsetLeft - (row.current.clientWidth - chosen.offsetWidth) / 2;
  }, [value]);
  return (
    <Flex
      ref={row}
      position="relative"
      role="group"
      aria-label={label}
      gap={2}
      mx={-4}
      px={4}
      py={1}
      overflowX="auto"
      scrollbarWidth="none"
    >
      {options.map((option) => (
        <Button
          key={option.label}
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
          flexShrink={0}
          minH="tap"
          rounded="full"
          textStyle="small"
          {...(option.value !== value && {
            bg: 'surface',
            color: 'ink',
            fontWeight: 400,
            shadow: 'panel',
          })}
        >
          {option.label}
        </Button>
      ))}
    </Flex>
  );
}
