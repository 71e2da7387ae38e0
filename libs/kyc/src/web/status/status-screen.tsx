import { Box, Stack } from '@chakra-ui/react';
import { useAppConfig } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { formatHundredths } from '@krapao/thai';
import { DetailList, IconDisc, Notice, Panel, Screen, SuccessTick } from '@krapao/ui';
import { Ban, Clock, MessageCircle, PencilLine, ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { dateInWords, routeOf, type Standing } from '../../contract';
import { StandingGate } from '../standing-gate';
import { useT } from '../texts';
import { NextStep } from './next-step';

const LOOKS = {
  pending: { icon: Clock, tone: 'brand' },
  adjust: { icon: PencilLine, tone: 'warning' },
  'fail-edit': { icon: PencilLine, tone: 'warning' },
  'fail-contact': { icon: MessageCircle, tone: 'warning' },
  riskChange: { icon: ShieldAlert, tone: 'warning' },
  terminate: { icon: Ban, tone: 'danger' },
} as const;

const POINT_LIMITS = {
  verified: 'points.dailyLimitVerified',
  restricted: 'points.dailyLimitUnverified',
};

/** What the member may do with, or without, verification. */
function Limits({ status, kind }: Standing): ReactNode {
  const t = useT();
  const tier = status === 'success' ? 'verified' : 'restricted';
  const limit = useAppConfig().settings[POINT_LIMITS[tier]];
  const points =
    typeof limit === 'number' ? formatHundredths(limit).replace(/\.00$/, '') : undefined;
  const card = t(`limits.${kind === 'citizen' ? tier : 'foreign'}.card`);
  return (
    <Panel>
      <DetailList
        rows={[
          { label: t('limits.points'), value: points && t('limits.pointsAre', { points }) },
          { label: t('cardName'), value: card },
        ]}
      />
      {kind === 'passport' && (
        <Box mt={3} textStyle="small" color="muted">
          {t('limits.foreign.why')}
        </Box>
      )}
    </Panel>
  );
}

function StatusPage(standing: Standing): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { status, dueOn, reason, corrections } = standing;
  if (status === 'none') return null;
  return (
    <Screen title={t('title')} back="/home" footer={<NextStep standing={standing} />}>
      <Stack align="center" textAlign="center" gap={2} pt={6} pb={2}>
        {status === 'success' ? <SuccessTick /> : <IconDisc large {...LOOKS[status]} />}
        <Box as="h2" textStyle="title">
          {t(`status.${status}.title`)}
        </Box>
        <Box color="muted">{t(`status.${status}.text`)}</Box>
      </Stack>
      <Notice tone="brand">{dueOn && t('dueOn', { date: dateInWords(dueOn, language) })}</Notice>
      <Notice tone="warning">
        {reason ? t('reason', { reason }) : status === 'riskChange' && t('expired')}
      </Notice>
      {corrections.map(({ field, reason: why }) => (
        <Notice key={field} tone="warning">
          <Box textStyle="strong">{t(`fields.${field}`)}</Box>
          {why}
        </Notice>
      ))}
      {['success', 'riskChange', 'terminate'].includes(status) && <Limits {...standing} />}
    </Screen>
  );
}

export function StatusScreen(): ReactNode {
  return (
    <StandingGate routeFor={routeOf}>{(standing) => <StatusPage {...standing} />}</StandingGate>
  );
}
