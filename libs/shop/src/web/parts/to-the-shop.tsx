import { ButtonLink, EmptyState } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

export function ToTheShop({ title }: { title: string }): ReactNode {
  const t = useT();
  return (
    <EmptyState drawing="empty" title={title}>
      <ButtonLink to="/products">{t('browse')}</ButtonLink>
    </EmptyState>
  );
}
