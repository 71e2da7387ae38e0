import { ButtonLink, type DrawingName, EmptyState } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

export function ToTheShop({ drawing, title }: { drawing: DrawingName; title: string }): ReactNode {
  const t = useT();
  return (
    <EmptyState drawing={drawing} title={title}>
      <ButtonLink to="/products">{t('browse')}</ButtonLink>
    </EmptyState>
  );
}
