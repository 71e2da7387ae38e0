import { Box, Flex } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { useState, type ReactNode } from 'react';
import { listSettings, type SettingView } from '../../contract';
import { Link } from '../kit/links';
import { Page } from '../kit/page';
import { SmallButton } from '../kit/small-button';
import { DataTable, type Column } from '../kit/table/data-table';
import { useWhen } from '../kit/use-when';
import { useT } from '../texts';
import { ChangeDialog } from './change-dialog';
import { QuickSwitch } from './quick-switch';
import { useValueText } from './use-value-text';

export function SettingsScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const language = useLanguage();
  const valueText = useValueText();
  const settings = useCall(listSettings, {});
  const [changing, setChanging] = useState<SettingView>();
  const [maintenance, message, devTools] = [
    'app.maintenance',
    'app.maintenanceMessage',
    'app.blockDevTools',
  ].map((key) => settings.data?.find((setting) => setting.key === key));

  const columns: Column<SettingView>[] = [
    {
      header: t('settings.setting'),
      text: ({ label }) => label[language],
      cell: ({ key, label }) => (
        <>
          <Link to={`/settings/${key}`}>{label[language]}</Link>
          <Box textStyle="tiny" color="muted">
            {t('settings.key')}: {key}
          </Box>
        </>
      ),
    },
    { header: t('settings.now'), text: ({ kind, value }) => valueText(kind, value) },
    {
      header: t('settings.next'),
      text: ({ kind, scheduled: [next] }) =>
        next
          ? t('settings.valueFrom', { value: valueText(kind, next.value), from: when(next.from) })
          : '',
    },
    // The manual names a setting by its key, so the search must find that.
    { header: t('settings.key'), text: ({ key }) => key, exportOnly: true },
    {
      header: t('rowActions'),
      align: 'end',
      cell: (setting) => (
        <SmallButton onClick={() => setChanging(setting)}>{t('settings.change')}</SmallButton>
      ),
    },
  ];

  return (
    <Page title={t('settings.title')} description={t('settings.description')}>
      {maintenance && devTools && (
        <Flex gap={4} wrap="wrap">
          <QuickSwitch name="maintenance" setting={maintenance}>
            <SmallButton onClick={() => setChanging(message)}>
              {t('settings.maintenance.message')}
            </SmallButton>
          </QuickSwitch>
          <QuickSwitch name="devTools" setting={devTools} />
        </Flex>
      )}
      <DataTable
        label={t('settings.title')}
        query={settings}
        columns={columns}
        rowKey={({ key }) => key}
        empty={t('table.noMatch')}
        searchable
        exportName="settings"
      />
      {changing && <ChangeDialog setting={changing} onClose={() => setChanging(undefined)} />}
    </Page>
  );
}
