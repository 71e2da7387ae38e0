import { EmptyState } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from './texts';

export function Unavailable(): ReactNode {
  const t = useT();
  return (
    <EmptyState drawing="maintenance" title={t('unavailable.title')} text={t('unavailable.text')} />
  );
}
