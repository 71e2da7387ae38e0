import { ButtonLink, EmptyState } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from './texts';

export function NotJoined(): ReactNode {
  const t = useT();
  return (
    <EmptyState drawing="office" title={t('none.title')} text={t('none.text')}>
      <ButtonLink to="/ai/join_corporate">{t('company.join')}</ButtonLink>
      <ButtonLink to="/school" variant="plain">
        {t('school.join')}
      </ButtonLink>
    </EmptyState>
  );
}
