import { FileCheck } from 'lucide-react';
import { useCall } from '@krapao/api-client';
import { useAppConfig } from '@krapao/frame';
import { ListRow, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import { listConsents } from '../../contract/consents';
import { useT } from '../texts';

/** Stays at the top of Home until the member has accepted what changed. */
export function NewTerms(): ReactNode {
  const t = useT();
  const { settings } = useAppConfig();
  const everChanged = ['terms', 'privacy'].some(
    (name) => Number(settings[`member.${name}Version`]) > 1,
  );
  const consents = useCall(listConsents, {}, { enabled: everChanged }).data?.consents;
  if (!consents?.some(({ purpose, given }) => purpose !== 'marketing' && !given)) return null;
  return (
    <Panel py={0}>
      <ListRow
        to="/consents"
        icon={FileCheck}
        tone="warning"
        title={t('consents.changed')}
        subtitle={t('consents.review')}
      />
    </Panel>
  );
}
