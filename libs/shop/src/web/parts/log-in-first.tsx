import { useCurrentLink, withNext } from '@krapao/frame';
import { ButtonLink, EmptyState, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

/** What a guest sees on a public route whose content is a member's. */
export function LogInFirst({ title }: { title: string }): ReactNode {
  const t = useT();
  const here = useCurrentLink();
  return (
    <Screen title={title} back="/products">
      <EmptyState drawing="member" title={t('guest.title')} text={t('guest.text')}>
        <ButtonLink to={withNext('/login', here)} replace>
          {t('guest.logIn')}
        </ButtonLink>
      </EmptyState>
    </Screen>
  );
}
