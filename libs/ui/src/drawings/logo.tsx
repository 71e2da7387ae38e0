import { useBrand } from '@krapao/i18n';
import { logoOf } from '@krapao/protocol';
import type { ReactNode } from 'react';

export function Logo({ size = 56 }: { size?: number }): ReactNode {
  return <img src={logoOf(useBrand())} width={size} height={size} alt="" />;
}
