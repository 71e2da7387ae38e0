import { type QuickRead, readOf, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { ListRow, Panel } from '@krapao/ui';
import { ClipboardList } from 'lucide-react';
import type { ReactNode } from 'react';
import { getOpenSurvey } from '../../contract/survey';
import { useT } from '../texts';

export function SurveyWidget(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { data } = useCall(getOpenSurvey, {});
  if (!data?.survey || data.answered) return null;
  return (
    <Panel py={0}>
      <ListRow
        to="/survey"
        icon={ClipboardList}
        tone="warning"
        title={data.survey.title[language]}
        subtitle={t('survey.title')}
      />
    </Panel>
  );
}

SurveyWidget.reads = (): QuickRead[] => [readOf(getOpenSurvey, {})];
