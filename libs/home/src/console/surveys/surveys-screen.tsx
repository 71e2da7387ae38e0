import { Flex } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { DataTable, Page, SmallButton, useNavigate } from '@krapao/staff/console';
import { Badge } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { listSurveys, type SurveyForStaff } from '../../contract';
import { useT } from '../texts';
import { SurveyDialog } from './survey-dialog';

export function SurveysScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const navigate = useNavigate();
  const [editing, setEditing] = useState<Partial<SurveyForStaff>>();

  const actions = (survey: SurveyForStaff): ReactNode => (
    <Flex gap={2} justify="end">
      <SmallButton onClick={() => navigate(`/surveys/${survey.id}`)}>
        {t('surveys.read')}
      </SmallButton>
      <SmallButton onClick={() => setEditing(survey)}>{t('edit')}</SmallButton>
    </Flex>
  );
  return (
    <Page
      title={t('surveys.title')}
      description={t('surveys.description')}
      actions={
        <SmallButton variant="primary" onClick={() => setEditing({})}>
          {t('surveys.add')}
        </SmallButton>
      }
    >
      <DataTable
        label={t('surveys.title')}
        query={useCall(listSurveys, {})}
        empty={t('surveys.empty')}
        drawing="survey"
        searchable
        rowKey={({ id }) => id}
        columns={[
          { header: t('heading'), text: ({ title }) => title[language] },
          {
            header: t('state'),
            cell: ({ open }) => (
              <Badge tone={open ? 'success' : 'warning'}>
                {t(open ? 'surveys.open' : 'surveys.closed')}
              </Badge>
            ),
          },
          {
            header: t('surveys.answers'),
            align: 'end',
            text: ({ answerCount }) => String(answerCount),
          },
          { header: t('actions'), align: 'end', cell: actions },
        ]}
      />
      {editing && <SurveyDialog survey={editing} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}
