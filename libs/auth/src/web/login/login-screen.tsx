import { type QuickRead, readOf, useHasSession } from '@krapao/api-client';
import { lazyScreen, useNextRoute, withNext } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { lineUserId } from '@krapao/line';
import { getMemberByUserId } from '@krapao/member/contract';
import { useBoundMember } from '@krapao/member/web';
import {
  ButtonLink,
  EmptyState,
  LanguageSwitch,
  Loaded,
  Navigate,
  Screen,
  Skeleton,
} from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { getStanding } from '../../contract/login';
import { GoOn } from '../go-on';
import { explanationOf, useStanding } from '../standing/use-standing';
import { useT } from '../texts';
import { useInvitation } from '../use-invitation';
import { movePath } from './move-path';
import { PinLogin } from './pin-login';

// Few logins need it, and the PIN pad must load fast.
const MoveScreen = lazyScreen(() => import('./move-screen'), 'MoveScreen');

function Unbound(): ReactNode {
  const t = useT();
  const next = useNextRoute();
  return (
    <EmptyState drawing="member" title={t('login.unbound')} text={t('login.unboundText')}>
      <ButtonLink to={withNext('/register_main', next)}>{t('login.register')}</ButtonLink>
      <ButtonLink to={movePath(next)} variant="secondary">
        {t('login.move')}
      </ButtonLink>
    </EmptyState>
  );
}

function GuestLogin(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const next = useNextRoute();
  const wantsMove = useSearchParams()[0].has('move');
  const standing = useStanding();
  const bound = useBoundMember();
  useInvitation();

  // What was read before a PIN reset must not send the member back to the lock.
  const explanation = standing.isFetching ? undefined : explanationOf(standing.data?.member);
  if (explanation) return <Navigate to={withNext(explanation, next)} replace />;
  if (wantsMove && standing.data?.member === null) return <MoveScreen />;

  const skeleton = <Skeleton flex="1" />;
  return (
    <Screen title={t('login.title')} back={false} action={<LanguageSwitch color="surface" />}>
      <Loaded query={standing} skeleton={skeleton}>
        {({ member }) =>
          member ? (
            <Loaded query={bound} skeleton={skeleton}>
              {({ firstName }) => (
                <PinLogin name={firstName[language]} onBarred={standing.refetch} />
              )}
            </Loaded>
          ) : (
            <Unbound />
          )
        }
      </Loaded>
    </Screen>
  );
}

export function LoginScreen(): ReactNode {
  const next = useNextRoute();
  return useHasSession() ? <GoOn to={next} /> : <GuestLogin />;
}

LoginScreen.reads = (): QuickRead[] => [
  readOf(getStanding, {}),
  readOf(getMemberByUserId, { userId: lineUserId() }),
];
