import { type QuickRead, readOf, useCall } from '@krapao/api-client';
import { useAppConfig } from '@krapao/frame';
import type { PublicConfig } from '@krapao/protocol';
import { ListRow, Panel } from '@krapao/ui';
import { FileCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { listConsents } from '../../contract/consents';
import { useT } from '../texts';

const haveEverChanged = ({ settings }: PublicConfig): boolean =>
  ['terms', 'privacy'].some((name) => Number(settings[`member.${name}Version`]) > 1);

/** Stays at the top of Home until the member has accepted what changed. */
export function NewTerms(): ReactNode {
  const t = useT();
  const enabled = haveEverChanged(useAppConfig());
  const consents = useCall(listConsents, {}, { enabled }).data?.consents;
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

NewTerms.reads = (config: PublicConfig): QuickRead[] =>
  haveEverChanged(config) ? [readOf(listConsents, {})] : [];
