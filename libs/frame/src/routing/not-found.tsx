import { ButtonLink, EmptyState } from '@krapao/ui';
import type { ReactNode } from 'react';
import { FullPage } from '../full-page';
import { useT } from '../texts';

export function NotFound(): ReactNode {
  const t = useT();
  return (
    <FullPage title={t('notFound.title')}>
      <EmptyState drawing="lost" title={t('notFound.title')} text={t('notFound.text')}>
        <ButtonLink to="/" replace>
          {t('notFound.home')}
        </ButtonLink>
      </EmptyState>
    </FullPage>
  );
}
