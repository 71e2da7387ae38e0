import { serverNow, useAction, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { DataTable, Page, RowActions, SmallButton } from '@krapao/staff/console';
import { bangkokDay, formatDate } from '@krapao/thai';
import { Badge } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { deleteBanner, listBanners, type ScheduledBanner } from '../../contract';
import { useT } from '../texts';
import { BannerDialog } from './banner-dialog';

const TONES = { planned: 'brand', live: 'success', ended: 'warning' } as const;

function stateOf({ firstDay, lastDay }: ScheduledBanner): keyof typeof TONES {
  const today = bangkokDay(serverNow());
  if (today < firstDay) return 'planned';
  return lastDay && lastDay < today ? 'ended' : 'live';
}

export function BannersScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const remove = useAction(deleteBanner);
  const [editing, setEditing] = useState<Partial<ScheduledBanner>>();
  const state = (banner: ScheduledBanner): string => t(`banners.states.${stateOf(banner)}`);

  return (
    <Page
      title={t('banners.title')}
      description={t('banners.description')}
      actions={
        <SmallButton variant="primary" onClick={() => setEditing({})}>
          {t('banners.add')}
        </SmallButton>
      }
    >
      <DataTable
        label={t('banners.title')}
        query={useCall(listBanners, {})}
        empty={t('banners.empty')}
        drawing="photos"
        searchable
        rowKey={({ id }) => id}
        columns={[
          { header: t('heading'), text: ({ title }) => title[language] },
          {
            header: t('state'),
            text: state,
            cell: (banner) => <Badge tone={TONES[stateOf(banner)]}>{state(banner)}</Badge>,
          },
          {
            header: t('banners.firstDay'),
            text: ({ firstDay }) => formatDate(firstDay, language),
            noWrap: true,
          },
          {
            header: t('banners.lastDay'),
            text: ({ lastDay }) => (lastDay ? formatDate(lastDay, language) : '–'),
            noWrap: true,
          },
          { header: t('banners.buttonTarget'), text: ({ buttonTarget }) => buttonTarget },
          {
            header: t('actions'),
            align: 'end',
            cell: (banner) => (
              <RowActions
                name={banner.title[language]}
                onEdit={() => setEditing(banner)}
                onDelete={() => remove.mutateAsync({ id: banner.id })}
              />
            ),
          },
        ]}
      />
      {editing && <BannerDialog banner={editing} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}
