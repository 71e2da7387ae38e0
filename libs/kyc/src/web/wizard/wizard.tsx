import { Box, Stack } from '@chakra-ui/react';
import { refreshAfter, request, whileInFlight } from '@krapao/api-client';
import { Form, useCallForm, type CallForm } from '@krapao/form';
import { useErrorText } from '@krapao/i18n';
import { Refusal } from '@krapao/protocol';
import { Button, Notice, Screen, Steps } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { submitApplication, type Draft, type Standing } from '../../contract';
import { Questions } from '../questions/questions';
import { useT } from '../texts';
import { ApplicationContext, type Values } from './application';
import { Consent } from './consent';
import { Review } from './review';
import { firstUnfinished, stepsOf } from './steps';
import { useAutosave } from './use-autosave';

export function Wizard({ standing, draft }: { standing: Standing; draft: Draft }): ReactNode {
  const t = useT();
  const application = { ...draft, kind: standing.kind, corrections: standing.corrections };
  const steps = stepsOf(application);
  const defaultValues = { ...draft.form, liveness: draft.hasLiveness };
  const form: CallForm<Values> = useCallForm(submitApplication, {
    defaultValues,
    under: 'form',
    toInput: (values) => ({ form: values }),
    send: (_input, values) => advance(values),
  });
  const save = useAutosave(form);
  const [index, setIndex] = useState(() => firstUnfinished(steps, application, defaultValues));
  const [error, setError] = useState<unknown>();
  const errorText = useErrorText(error);
  const { name, fields } = steps[index] ?? { name: 'review', fields: [] };
  const isLast = index === steps.length - 1;

  function goTo(next: number): void {
    setError(undefined);
    form.clearErrors();
    setIndex(next);
    document.documentElement.scrollTop = 0;
  }

  // A step leads to the first that is unfinished, so an edit returns straight to the review.
  async function advance(values: Values): Promise<void> {
    try {
      await whileInFlight(save);
      if (!isLast) return goTo(firstUnfinished(steps, application, values));
      await request(submitApplication, { form: values });
    } catch (failure) {
      const field = failure instanceof Refusal && failure.details.field;
      const at = steps.findIndex((step) => step.fields.some((it) => it === field));
      if (at >= 0) goTo(at);
      setError(failure);
    }
    // Also after a failure, since the reply may be all that was lost. A new standing leads on.
    if (isLast) await refreshAfter(submitApplication);
  }

  const footer = (
    <>
      <Notice tone="danger">{errorText}</Notice>
      <Button type="submit" form="kyc" disabled={form.isSending}>
        {t(isLast ? 'submit' : 'continue')}
      </Button>
    </>
  );
  return (
    <Screen
      title={t('title')}
      back="/home"
      onBack={index > 0 ? () => goTo(index - 1) : undefined}
      footer={footer}
    >
      {steps.length > 1 && <Steps current={index + 1} total={steps.length} />}
      <Box as="h2" textStyle="title">
        {t(`steps.${name}`)}
      </Box>
      <ApplicationContext value={application}>
        <Form id="kyc" form={form}>
          <Stack key={name} gap={4}>
            {name === 'consent' && <Consent />}
            {name === 'review' && <Review steps={steps} onEdit={goTo} />}
            {fields.length > 0 && <Questions fields={fields} />}
          </Stack>
        </Form>
      </ApplicationContext>
    </Screen>
  );
}
