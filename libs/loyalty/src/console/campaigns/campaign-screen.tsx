import { Grid } from '@chakra-ui/react';
import { request, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import {
  Confirm,
  Navigate,
  Page,
  SmallButton,
  useTellIfAsked,
  WaitingRequest,
} from '@krapao/staff/console';
import { formatBaht } from '@krapao/thai';
import { Loaded } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router-dom';
import type { Choices } from '../../contract/audiences';
import {
  type CampaignRow,
  getCampaign,
  requestLaunch,
  stopCampaign,
} from '../../contract/campaigns';
import { WithChoices } from '../parts/with-choices';
import { useT } from '../texts';
import { CampaignFacts } from './campaign-facts';
import { Estimate, Results } from './campaign-figures';
import { CampaignForm } from './campaign-form';
import { StateBadge } from './state-badge';

function Campaign({ campaign, choices }: { campaign: CampaignRow; choices: Choices }): ReactNode {
  const t = useT();
  const name = campaign.name[useLanguage()];
  const tellIfAsked = useTellIfAsked();
  const [step, setStep] = useState<'edit' | 'launch' | 'stop'>();
  const close = (): void => setStep(undefined);
  const { id, state, awaitsApproval } = campaign;
  const isDraft = state === 'draft';

  if (step === 'edit' && isDraft) {
    return (
      <Page title={name} actions={<SmallButton onClick={close}>{t('cancel')}</SmallButton>}>
        <CampaignForm campaign={campaign} choices={choices} onSaved={close} />
      </Page>
    );
  }
  const stop = t(isDraft ? 'campaign.discard' : 'campaign.stop');
  const actions = (
    <>
      <StateBadge campaign={campaign} />
      {state !== 'ended' && <SmallButton onClick={() => setStep('stop')}>{stop}</SmallButton>}
      {isDraft && <SmallButton onClick={() => setStep('edit')}>{t('campaign.edit')}</SmallButton>}
      {isDraft && (
        <SmallButton variant="primary" disabled={awaitsApproval} onClick={() => setStep('launch')}>
          {t('campaign.launch')}
        </SmallButton>
      )}
    </>
  );
  return (
    <Page title={name} actions={actions}>
      {isDraft && <WaitingRequest subject={`campaign:${id}`} />}
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }}
        gap={4}
        alignItems="start"
      >
        <CampaignFacts campaign={campaign} choices={choices} />
        {isDraft || state === 'scheduled' ? <Estimate {...campaign} /> : <Results {...campaign} />}
      </Grid>
      {step === 'launch' && (
        <Confirm
          title={t('campaign.launch')}
          submitLabel={t('ask')}
          onSubmit={() => request(requestLaunch, { id }).then(tellIfAsked)}
          onClose={close}
        >
          {t('campaign.launchEffect', { budget: formatBaht(campaign.budgetSatang) })}
        </Confirm>
      )}
      {step === 'stop' && (
        <Confirm
          danger
          title={stop}
          submitLabel={stop}
          onSubmit={() => request(stopCampaign, { id })}
          onClose={close}
        >
          {t('campaign.stopEffect')}
        </Confirm>
      )}
    </Page>
  );
}

function Saved({ id, choices }: { id: number; choices: Choices }): ReactNode {
  return (
    <Loaded query={useCall(getCampaign, { id })}>
      {(campaign) => <Campaign campaign={campaign} choices={choices} />}
    </Loaded>
  );
}

export function CampaignScreen(): ReactNode {
  const t = useT();
  const { id = '' } = useParams();
  if (id === 'new') {
    return (
      <Page title={t('campaigns.add')}>
        <WithChoices>{(choices) => <CampaignForm choices={choices} />}</WithChoices>
      </Page>
    );
  }
  if (!/^[1-9]\d{0,14}$/.test(id)) return <Navigate to="/campaigns" replace />;
  return (
    <WithChoices>{(choices) => <Saved key={id} id={Number(id)} choices={choices} />}</WithChoices>
  );
}
