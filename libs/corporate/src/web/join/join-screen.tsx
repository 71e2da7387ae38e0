import { useCall, useHasSession } from '@krapao/api-client';
import { useCurrentLink, withNext } from '@krapao/frame';
import { ButtonLink, EmptyState, Loaded, Notice, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { Kind } from '../../contract/fields';
import { getStanding } from '../../contract/joining';
import { useT } from '../texts';
import { CodeEntry } from './code-entry';
import { OfferPanel } from './offer-panel';

function Offers({ kind }: { kind: Kind }): ReactNode {
  const t = useT();
  return (
    <Loaded query={useCall(getStanding, {})}>
      {({ membership, invitations, isMinor }) =>
        membership ? (
          <EmptyState
            drawing="done"
            title={t('join.joined', { name: membership.name })}
            text={t('join.onlyOne')}
          >
            <ButtonLink to="/ai/corporate" replace>
              {t('join.open')}
            </ButtonLink>
          </EmptyState>
        ) : (
          <>
            {invitations.map((offer) => (
              <OfferPanel key={offer.corpId} offer={offer} />
            ))}
            <CodeEntry kind={kind} invited={invitations} />
            <Notice tone="brand">
              {isMinor ? t('age.minor') : kind === 'school' && t('age.rule')}
            </Notice>
          </>
        )
      }
    </Loaded>
  );
}

function JoinScreen({ kind }: { kind: Kind }): ReactNode {
  const t = useT();
  const here = useCurrentLink();
  const hasSession = useHasSession();
  const logIn = !hasSession && (
    <ButtonLink to={withNext('/login', here)}>{t('join.logIn')}</ButtonLink>
  );
  return (
    <Screen title={t(`${kind}.join`)} footer={logIn}>
      {hasSession ? (
        <Offers kind={kind} />
      ) : (
        <>
          <EmptyState drawing="office" title={t(`${kind}.pitch`)} text={t('join.logInText')} />
          <Notice tone="brand">{kind === 'school' && t('age.rule')}</Notice>
        </>
      )}
    </Screen>
  );
}

export const JoinCorporateScreen = (): ReactNode => <JoinScreen kind="company" />;
export const JoinSchoolScreen = (): ReactNode => <JoinScreen kind="school" />;
