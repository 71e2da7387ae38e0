import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { withLargeText } from '../theme/large-text';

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
      rounded="control"
      textStyle="tiny"
      fontWeight={600}
      css={{ whiteSpace: 'nowrap', ...withLargeText({ whiteSpace: 'normal' }) }}
      {...TONES[tone]}
    >
      {children}
    </chakra.span>
  );
}
