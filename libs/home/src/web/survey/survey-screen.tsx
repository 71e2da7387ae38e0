import { useCall } from '@krapao/api-client';
import { ButtonLink, EmptyState, Loaded, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { getOpenSurvey } from '../../contract/survey';
import { useT } from '../texts';
import { SurveyForm } from './survey-form';

export function SurveyScreen(): ReactNode {
  const t = useT();
  const query = useCall(getOpenSurvey, {});
  if (query.data?.survey && !query.data.answered)
    return <SurveyForm {...query.data.survey} rewardWaits={query.data.rewardWaits} />;
  return (
    <Screen title={t('survey.title')}>
      <Loaded query={query}>
        {({ answered }) => (
          <EmptyState
            drawing={answered ? 'done' : 'survey'}
            title={t(answered ? 'survey.thanks' : 'survey.none')}
          >
            <ButtonLink to="/" replace>
              {t('toHome')}
            </ButtonLink>
          </EmptyState>
        )}
      </Loaded>
    </Screen>
  );
}
