import { Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { WithCard } from '../card/with-card';
import { useT } from '../texts';
import { TopUpForm } from './top-up-form';

export function TopUpScreen(): ReactNode {
  const t = useT();
  return (
    <Screen title={t('topUp.title')}>
      <WithCard also={['Frozen']}>{() => <TopUpForm />}</WithCard>
    </Screen>
  );
}
