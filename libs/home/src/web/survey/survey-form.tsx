import { Box } from '@chakra-ui/react';
import { refreshAfter, useAction, useHasSession } from '@krapao/api-client';
import { withNext } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { formatHundredths } from '@krapao/thai';
import { Button, ButtonLink, hideToast, Notice, Screen, showError, showToast } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { answerSurvey, fitsQuestion, type Answer, type Survey } from '../../contract/survey';
import { useSurveyDraft } from '../store';
import { useT } from '../texts';
import { QuestionField } from './question-field';

export function SurveyForm({
  id,
  revision,
  title,
  questions,
  rewardHundredths,
  rewardWaits,
}: Survey & { rewardWaits?: boolean }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const send = useAction(answerSurvey);
  const [tried, setTried] = useState(false);
  const of = `${id}.${revision}`;
  const draft = useSurveyDraft();
  const answers = questions.map((_, index) =>
    draft.of === of ? (draft.answers[index] ?? null) : null,
  );
  const missing = questions.map(
    (question, index) => !fitsQuestion(question, answers[index] ?? null),
  );

  function answer(index: number, given: Answer): void {
    useSurveyDraft.setState({
      of,
      answers: answers.map((old, at) => (at === index ? given : old)),
    });
  }

  async function submit(): Promise<void> {
    hideToast();
    setTried(true);
    if (missing.includes(true))
      return showToast(
        'warning',
        t('errors.answer_invalid', { number: missing.indexOf(true) + 1 }),
      );
    try {
      const { rewardHundredths: paid, waitingHundredths: waiting } = await send.mutateAsync({
        id,
        revision,
        answers,
      });
      if (waiting > 0)
        showToast('info', t('survey.rewardWaits', { points: formatHundredths(waiting) }));
      if (paid > 0) showToast('success', t('survey.rewarded', { points: formatHundredths(paid) }));
    } catch (error) {
      await showError(error);
      // The survey may have closed or changed meanwhile.
      await refreshAfter(answerSurvey);
    }
  }

  const footer = useHasSession() ? (
    <Button disabled={send.isPending || send.isSuccess} onClick={submit}>
      {t('survey.send')}
    </Button>
  ) : (
    <ButtonLink to={withNext('/login', '/survey')}>{t('survey.logIn')}</ButtonLink>
  );
  return (
    <Screen title={t('survey.title')} footer={footer}>
      <Box as="h2" textStyle="title">
        {title[language]}
      </Box>
      <Notice tone="brand">
        {rewardHundredths > 0 &&
          t(rewardWaits ? 'survey.rewardOnceVerified' : 'survey.reward', {
            points: formatHundredths(rewardHundredths),
          })}
      </Notice>
      {questions.map((question, index) => (
        <QuestionField
          key={index}
          number={index + 1}
          question={question}
          answer={answers[index] ?? null}
          error={tried && missing[index] ? t('survey.required') : undefined}
          onAnswer={(given) => answer(index, given)}
        />
      ))}
    </Screen>
  );
}
