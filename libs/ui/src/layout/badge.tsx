import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export const TONES = {
  brand: { bg: 'primarySoft', color: 'primary' },
  success: { bg: 'successSoft', color: 'success' },
  warning: { bg: 'secondarySoft', color: 'warning' },
  danger: { bg: 'dangerSoft', color: 'danger' },
} as const;

export type Tone = keyof typeof TONES;

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <chakra.span
      display="inline-block"
      px={2.5}
      rounded="full"
      textStyle="tiny"
      fontWeight={600}
      whiteSpace="nowrap"
      {...TONES[tone]}
    >
      {children}
    </chakra.span>
  );
}
