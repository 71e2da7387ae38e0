import { Box, Grid } from '@chakra-ui/react';
import { useCall, usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import type { CallOutput, Language } from '@krapao/protocol';
import { DataTable, Navigate, Page } from '@krapao/staff/console';
import { formatDateTime } from '@krapao/thai';
import { DetailList, Loaded, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import {
  listAnswers,
  listSurveys,
  RATINGS,
  tallyAnswers,
  type Answer,
  type Question,
  type Survey,
} from '../../contract';
import { useT } from '../texts';

type Row = CallOutput<typeof listAnswers>['items'][number];

function labelOf(question: Question, answer: Answer | undefined, language: Language): string {
  const option =
    question.kind === 'choice' && typeof answer === 'number' && question.options[answer];
  return option ? option[language] : String(answer ?? '');
}

function Totals({ id, questions }: Survey): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <Loaded query={useCall(tallyAnswers, { id })}>
      {(totals) => (
        <Grid templateColumns="repeat(auto-fill, minmax(min(17.5rem, 100%), 1fr))" gap={4}>
          {questions.map((question, index) => {
            if (question.kind === 'text') return null;
            const rows = (question.kind === 'rating' ? RATINGS : [...question.options.keys()]).map(
              (answer) => ({
                label: labelOf(question, answer, language),
                value: t('surveys.people', {
                  count:
                    totals.find((total) => total.question === index && total.answer === answer)
                      ?.count ?? 0,
                }),
              }),
            );
            return (
              <Panel key={index}>
                <Box as="h2" textStyle="strong" mb={2}>
                  {question.text[language]}
                </Box>
                <DetailList rows={rows} />
              </Panel>
            );
          })}
        </Grid>
      )}
    </Loaded>
  );
}

function Answers({ survey }: { survey: Survey }): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <Page title={survey.title[language]}>
      <Totals {...survey} />
      <DataTable
        label={t('surveys.answers')}
        query={usePagedCall(listAnswers, { id: survey.id })}
        empty={t('surveys.noAnswers')}
        drawing="survey"
        exportName={`survey-${survey.id}`}
        rowKey={({ id }) => id}
        columns={[
          {
            header: t('surveys.answeredAt'),
            text: ({ at }) => formatDateTime(at, language),
            noWrap: true,
          },
          ...survey.questions.map((question, index) => ({
            header: `${index + 1}. ${question.text[language]}`,
            text: ({ answers }: Row) => labelOf(question, answers[index], language),
          })),
        ]}
      />
    </Page>
  );
}

export function AnswersScreen(): ReactNode {
  const { id } = useParams();
  return (
    <Loaded query={useCall(listSurveys, {})}>
      {(surveys) => {
        const survey = surveys.find((candidate) => String(candidate.id) === id);
        return survey ? <Answers survey={survey} /> : <Navigate to="/surveys" replace />;
      }}
    </Loaded>
  );
}
