import { Box } from '@chakra-ui/react';
import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { formatDate, formatHundredths } from '@krapao/thai';
import { Button, DetailList, ListRow, Notice, Panel } from '@krapao/ui';
import { MapPinCheck, Sparkles } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { leave, type Membership } from '../contract/joining';
import { FormSheet } from './form-sheet';
import { useT } from './texts';

function LeaveSheet({ name, onClose }: { name: string; onClose(): void }): ReactNode {
  const t = useT();
  const form = useCallForm(leave, { defaultValues: {}, toInput: () => ({}) });
  return (
    <FormSheet
      form={form}
      onClose={onClose}
      title={t('me.leaveTitle', { name })}
      submitLabel={t('me.leaveNow')}
      danger
    >
      {t('me.leaveText')}
    </FormSheet>
  );
}

export function Overview({
  membership,
  isMinor,
}: {
  membership: Membership;
  isMinor: boolean;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [isLeaving, setLeaving] = useState(false);
  const { name, kind, state, capHundredths: cap, usedHundredths: used } = membership;
  const isSpent = state === 'active' && membership.allowanceHundredths === 0;
  const whySpent = cap === 0 ? 'me.noCap' : used >= cap ? 'me.capReached' : 'me.poolEmpty';
  return (
    <>
      <Panel textAlign="center">
        <Box as="h2" fontWeight={600} overflowWrap="anywhere" mb={2}>
          {name}
        </Box>
        <Box textStyle="small" color="muted">
          {t('me.allowance')}
        </Box>
        <Box textStyle="amount">{formatHundredths(membership.allowanceHundredths)}</Box>
        <Box textStyle="small" color="muted">
          {t('usedOf', { used: formatHundredths(used), cap: formatHundredths(cap) })}
        </Box>
      </Panel>
      <Notice tone="warning">{isSpent && t(whySpent)}</Notice>
      <Notice tone="brand">{isMinor && t('age.minor')}</Notice>
      <Panel>
        <DetailList
          rows={[
            { label: t('role.label'), value: t(`role.${membership.corpRole}`) },
            { label: t('me.joined'), value: formatDate(membership.corpJoinDate, language) },
            {
              label: t(`${kind}.supervisor`),
              value: membership.supervisor?.[language] ?? t('nobody'),
            },
            { label: t('me.lastDay'), value: formatDate(membership.lastDay, language) },
          ]}
        />
      </Panel>
      <Panel py={1}>
        <ListRow icon={Sparkles} to="/ai" title={t('me.tools')} />
        <ListRow icon={MapPinCheck} to="/checkin_checkout" title={t('check.title')} />
      </Panel>
      <Button variant="plain" color="danger" onClick={() => setLeaving(true)}>
        {t(`${kind}.leave`)}
      </Button>
      {isLeaving && <LeaveSheet name={name} onClose={() => setLeaving(false)} />}
    </>
  );
}
