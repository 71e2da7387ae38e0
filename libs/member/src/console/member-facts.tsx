import { Box, Flex, Grid } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import type { Language } from '@krapao/protocol';
import { SmallButton, useHasRole, useWhen } from '@krapao/staff/console';
import { BUDDHIST_ERA_OFFSET, formatMobile } from '@krapao/thai';
import { Badge, Panel, showError } from '@krapao/ui';
import { Fragment, type ReactNode } from 'react';
import { type MemberDetails, viewIdentity } from '../contract/support';
import { StatusBadge } from './status-badge';
import { useT } from './texts';

/** Day first. An ID card may give only the year, or the month and year. */
function birthDateText(birthDate: string, language: Language): string {
  const [year, ...monthAndDay] = birthDate.split('-');
  const inEra = Number(year) + (language === 'th' ? BUDDHIST_ERA_OFFSET : 0);
  return [...monthAndDay.reverse(), inEra].join('/');
}

function IdentityNumber({ memberId }: { memberId: string }): ReactNode {
  const t = useT();
  const view = useAction(viewIdentity);
  if (!useHasRole('support')) return '•••';
  return (
    <Flex align="center" gap={2} wrap="wrap">
      {view.data?.number}
      <SmallButton
        onClick={() => (view.data ? view.reset() : view.mutateAsync({ memberId }).catch(showError))}
      >
        {t(view.data ? 'identity.hide' : 'identity.show')}
      </SmallButton>
    </Flex>
  );
}

export function MemberFacts({ member }: { member: MemberDetails }): ReactNode {
  const { id, name, email, identityKind, coolingOff } = member;
  const t = useT();
  const when = useWhen();
  const language = useLanguage();
  const secret = (state: MemberDetails['pin']): ReactNode =>
    state === 'blocked' ? (
      <Badge tone="warning">{t('secrets.blocked')}</Badge>
    ) : (
      t(`secrets.${state}`)
    );

  const facts: [label: string, value: ReactNode][] = [
    [t('fields.status'), <StatusBadge status={member.status} />],
    [t('fields.id'), id],
    [t('fields.name'), [...new Set([name.th, name.en])].join(' / ')],
    [t('fields.mobile'), formatMobile(member.mobile)],
    [t('fields.email'), email && (member.emailVerified ? email : t('emailUnverified', { email }))],
    [t('fields.birthDate'), birthDateText(member.birthDate, language)],
    [
      t('fields.nationality'),
      new Intl.DisplayNames(language, { type: 'region' }).of(member.nationality),
    ],
    [t(`identity.${identityKind ?? 'citizen'}`), identityKind && <IdentityNumber memberId={id} />],
    [t('fields.tier'), t(`tiers.${member.tier}`)],
    [t('fields.promotionCode'), member.promotionCode],
    [t('fields.registeredAt'), when(member.registeredAt)],
    [t('fields.pin'), secret(member.pin)],
    [t('fields.password'), secret(member.password)],
    [t('fields.coolingOff'), coolingOff?.until && when(coolingOff.until)],
    [t('fields.coolingOffNeeds'), coolingOff?.needs && t(`coolingOffNeeds.${coolingOff.needs}`)],
  ];

  return (
    <Panel flex="1 1 400px">
      <Grid
        as="dl"
        templateColumns="fit-content(45%) minmax(0, 1fr)"
        alignItems="center"
        columnGap={6}
        rowGap={2}
      >
        {facts.map(
          ([label, value]) =>
            value && (
              <Fragment key={label}>
                <Box as="dt" textStyle="small" color="muted">
                  {label}
                </Box>
                <dd>{value}</dd>
              </Fragment>
            ),
        )}
      </Grid>
    </Panel>
  );
}
