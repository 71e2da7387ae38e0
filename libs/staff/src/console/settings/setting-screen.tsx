import { useAction, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Loaded, Notice, Section, showError } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import {
  cancelSettingChange,
  getSettingHistory,
  listApprovals,
  listSettings,
  type SettingChange,
  type SettingView,
} from '../../contract';
import { Navigate } from '../kit/links';
import { Page } from '../kit/page';
import { SmallButton } from '../kit/small-button';
import { DataTable, type Column } from '../kit/table/data-table';
import { useTellIfAsked } from '../kit/use-tell-if-asked';
import { useWhen } from '../kit/use-when';
import { useT } from '../texts';
import { ChangeDialog } from './change-dialog';
import { useValueText } from './use-value-text';

function Setting({ setting, refetch }: { setting: SettingView; refetch(): unknown }): ReactNode {
  const { key, kind } = setting;
  const t = useT();
  const when = useWhen();
  const valueText = useValueText();
  const cancel = useAction(cancelSettingChange);
  const tellIfAsked = useTellIfAsked();
  const [changing, setChanging] = useState(false);

  const language = useLanguage();
  const [waiting] =
    useCall(listApprovals, { status: 'pending', subject: `setting:${key}` }).data?.items ?? [];
  const columns: Column<SettingChange>[] = [
    { header: t('settings.from'), text: ({ from }) => when(from), noWrap: true },
    { header: t('settings.value'), text: ({ value }) => valueText(kind, value) },
    { header: t('settings.by'), text: ({ by }) => by },
    { header: t('settings.at'), text: ({ at }) => when(at), noWrap: true },
  ];
  const cancelColumn: Column<SettingChange> = {
    header: t('rowActions'),
    align: 'end',
    cell: ({ id: changeId }) => (
      <SmallButton onClick={() => cancel.mutateAsync({ changeId }).then(tellIfAsked, showError)}>
        {t('settings.cancelChange')}
      </SmallButton>
    ),
  };

  return (
    <Page
      title={setting.label[language]}
      description={t('settings.summary', {
        value: valueText(kind, setting.value),
        initial: valueText(kind, setting.initial),
      })}
      actions={
        <SmallButton variant="primary" onClick={() => setChanging(true)}>
          {t('settings.change')}
        </SmallButton>
      }
    >
      <Notice tone="warning">
        {waiting && t('settings.waiting', { request: waiting.summary[language] })}
      </Notice>
      <Section title={t('settings.scheduled')}>
        <DataTable
          label={t('settings.scheduled')}
          query={{ data: setting.scheduled, error: null, refetch }}
          columns={[...columns, cancelColumn]}
          rowKey={({ id }) => id}
          empty={t('settings.noneScheduled')}
          drawing="clock"
        />
      </Section>
      <Section title={t('settings.history')}>
        <DataTable
          label={t('settings.history')}
          query={useCall(getSettingHistory, { key })}
          columns={columns}
          rowKey={({ id }) => id}
          empty={t('settings.noHistory')}
          drawing="clock"
          exportName={key}
        />
      </Section>
      {changing && <ChangeDialog setting={setting} onClose={() => setChanging(false)} />}
    </Page>
  );
}

export function SettingScreen(): ReactNode {
  const { key } = useParams();
  const query = useCall(listSettings, {});
  return (
    <Loaded query={query}>
      {(settings) => {
        const setting = settings.find((known) => known.key === key);
        return setting ? (
          <Setting setting={setting} refetch={query.refetch} />
        ) : (
          <Navigate to="/settings" replace />
        );
      }}
    </Loaded>
  );
}
