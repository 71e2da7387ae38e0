import { useHasSession } from '@krapao/api-client';
import { withNext } from '@krapao/frame';
import { formatMobile } from '@krapao/thai';
import { ButtonLink, EmptyState, LanguageSwitch, Loaded, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { GoOn } from '../go-on';
import { useStanding } from '../standing/use-standing';
import { useJoining } from '../store';
import { useT } from '../texts';
import { useInvitation } from '../use-invitation';

/** Shows its children to a LINE account that has no membership. */
export function NewcomersOnly({ children }: { children: ReactNode }): ReactNode {
  const t = useT();
  const { next } = useJoining();
  const standing = useStanding();
  useInvitation();

  if (useHasSession()) return <GoOn to={next} />;
  if (standing.data?.member === null) return children;
  return (
    <Screen title={t('register.title')} back={false} action={<LanguageSwitch color="surface" />}>
      <Loaded query={standing}>
        {({ member }) => (
          <EmptyState
            drawing="member"
            title={t('register.alreadyTitle')}
            text={t('errors.line_already_bound', {
              mobileNo: formatMobile(member?.mobileNo ?? ''),
            })}
          >
            <ButtonLink to={withNext('/login', next)}>{t('logIn')}</ButtonLink>
          </EmptyState>
        )}
      </Loaded>
    </Screen>
  );
}
