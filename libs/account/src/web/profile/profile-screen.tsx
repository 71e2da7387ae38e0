import { useHasSession } from '@krapao/api-client';
import { withNext } from '@krapao/frame';
import { useProfile } from '@krapao/member/web';
import { ButtonLink, EmptyState, Loaded, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { OwnProfile } from './own-profile';

function LoggedIn(): ReactNode {
  return <Loaded query={useProfile()}>{(profile) => <OwnProfile profile={profile} />}</Loaded>;
}

function Anonymous(): ReactNode {
  const t = useT();
  return (
    <EmptyState drawing="member" title={t('profile.anonymous')} text={t('profile.anonymousText')}>
      <ButtonLink to={withNext('/login', '/profile')} replace>
        {t('profile.logIn')}
      </ButtonLink>
    </EmptyState>
  );
}

export function ProfileScreen(): ReactNode {
  const t = useT();
  return (
    <Screen title={t('profile.title')}>{useHasSession() ? <LoggedIn /> : <Anonymous />}</Screen>
  );
}
