import { Box } from '@chakra-ui/react';
import { usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { DataTable, Link, Page, SmallButton, useNavigate } from '@krapao/staff/console';
import { formatBaht } from '@krapao/thai';
import type { ReactNode } from 'react';
import { listCampaigns } from '../../contract/campaigns';
import { useT } from '../texts';
import { daysOf, shownStateOf, StateBadge } from './state-badge';

export function CampaignsScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const navigate = useNavigate();
  const add = (
    <SmallButton variant="primary" onClick={() => navigate('/campaigns/new')}>
      {t('campaigns.add')}
    </SmallButton>
  );
  return (
    <Page title={t('campaigns.title')} description={t('campaigns.description')} actions={add}>
      <DataTable
        label={t('campaigns.title')}
        query={usePagedCall(listCampaigns, {})}
        empty={t('campaigns.empty')}
        drawing="gift"
        exportName="campaigns"
        rowKey={({ id }) => id}
        columns={[
          {
            header: t('name'),
            text: ({ name }) => name[language],
            cell: ({ id, name }) => (
              <Box color="primary" textDecoration="underline">
                <Link to={`/campaigns/${id}`}>{name[language]}</Link>
              </Box>
            ),
          },
          { header: t('campaign.trigger'), text: ({ trigger }) => t(`triggers.${trigger}`) },
          { header: t('campaign.prize'), text: ({ prize }) => t(`prizes.${prize}`) },
          {
            header: t('campaigns.days'),
            text: (campaign) => daysOf(campaign, language),
            noWrap: true,
          },
          { header: t('cost'), align: 'end', text: ({ spentSatang }) => formatBaht(spentSatang) },
          {
            header: t('campaigns.budget'),
            align: 'end',
            text: ({ budgetSatang }) => formatBaht(budgetSatang),
          },
          {
            header: t('campaigns.state'),
            text: (campaign) => t(`states.${shownStateOf(campaign)}`),
            cell: (campaign) => <StateBadge campaign={campaign} />,
          },
        ]}
      />
    </Page>
  );
}
