import { Flex } from '@chakra-ui/react';
import { useAction, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Confirm, DataTable, Page, SmallButton, useNavigate } from '@krapao/staff/console';
import { saveSetting } from '@krapao/staff/contract';
import { formatHundredths } from '@krapao/thai';
import { Badge } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { listToolSettings, settingKeyOf } from '../contract';
import { useT } from './texts';
import { toolName } from './tool-name';

export function ToolsScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const navigate = useNavigate();
  const query = useCall(listToolSettings, {});
  const save = useAction(saveSetting);
  const [flipping, setFlipping] = useState<{ id: string; name: string; on: boolean }>();
  const open = (key: string): unknown => navigate(`/settings/${key}`);
  const { error, refetch } = query;
  return (
    <Page title={t('tools.title')} description={t('tools.description')}>
      <DataTable
        label={t('tools.title')}
        query={{ error, refetch, data: query.data?.tools }}
        empty={t('none')}
        rowKey={({ id }) => id}
        columns={[
          { header: t('tool'), text: (tool) => toolName(tool, language) },
          {
            header: t('tools.state'),
            cell: ({ on, hasProvider }) => (
              <Badge tone={on && hasProvider ? 'success' : 'warning'}>
                {t(!on ? 'tools.off' : hasProvider ? 'tools.on' : 'tools.noKey')}
              </Badge>
            ),
          },
          {
            header: t('tools.rates'),
            cell: ({ id, rates }) => (
              <Flex gap={2} wrap="wrap">
                {rates.map(({ name, hundredths, per }) => (
                  <SmallButton key={name} onClick={() => open(settingKeyOf(id, name))}>
                    {formatHundredths(hundredths)} {per[language]}
                  </SmallButton>
                ))}
              </Flex>
            ),
          },
          {
            header: t('actions'),
            align: 'end',
            cell: ({ id, name, on }) => (
              <SmallButton onClick={() => setFlipping({ id, on, name: name[language] })}>
                {t(on ? 'tools.turnOff' : 'tools.turnOn')}
              </SmallButton>
            ),
          },
        ]}
      />
      <DataTable
        label={t('tools.shared')}
        query={{ error, refetch, data: query.data?.shared }}
        empty={t('none')}
        rowKey={({ key }) => key}
        columns={[
          { header: t('tools.shared'), text: ({ label }) => label[language] },
          {
            header: t('tools.value'),
            text: ({ value }) =>
              typeof value === 'boolean' ? t(value ? 'tools.on' : 'tools.off') : String(value),
          },
          {
            header: t('actions'),
            align: 'end',
            cell: ({ key }) => <SmallButton onClick={() => open(key)}>{t('edit')}</SmallButton>,
          },
        ]}
      />
      {flipping && (
        <Confirm
          title={flipping.name}
          submitLabel={t(flipping.on ? 'tools.turnOff' : 'tools.turnOn')}
          danger={flipping.on}
          onSubmit={() =>
            save.mutateAsync({ key: settingKeyOf(flipping.id, 'on'), value: !flipping.on })
          }
          onClose={() => setFlipping(undefined)}
        >
          {t(flipping.on ? 'tools.offText' : 'tools.onText')}
        </Confirm>
      )}
    </Page>
  );
}
