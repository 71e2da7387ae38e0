import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { Form, FormFailure, useCallForm } from '@krapao/form';
import type { Picture } from '@krapao/media/contract';
import {
  Button,
  ButtonLink,
  Loaded,
  Notice,
  Panel,
  Screen,
  Skeleton,
  TextAreaField,
  useNavigate,
} from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { getReportOptions, MESSAGE_MAX_LENGTH, reportProblem } from '../../contract';
import { useClaimDraft } from '../store';
import { useT } from '../texts';
import { PicturesField } from './lazy-pictures';
import { useAmountText } from './use-amount-text';

/** Comes first, since each minute counts after a scam. */
function ClaimOffer({ transactionId }: { transactionId: string }): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const amountText = useAmountText();
  return (
    <Loaded query={useCall(getReportOptions, { transactionId })} skeleton={<Skeleton h={32} />}>
      {({ claim, caseId }) => (
        <>
          {caseId && (
            <ButtonLink to={`/case?id=${caseId}`} variant="secondary">
              {t('report.already', { caseId })}
            </ButtonLink>
          )}
          {claim && (
            <Panel display="grid" gap={2}>
              <Box as="h2" textStyle="heading">
                {t(`claim.${claim.kind}.question`)}
              </Box>
              <Box color="muted">
                {t(`claim.${claim.kind}.offer`, { amount: amountText(claim) })}
              </Box>
              <Button
                variant="danger"
                onClick={() => {
                  useClaimDraft.save({ ...claim, transactionId });
                  void navigate('/case?confirm=1');
                }}
              >
                {t(`claim.${claim.kind}.action`)}
              </Button>
            </Panel>
          )}
        </>
      )}
    </Loaded>
  );
}

export function ReportScreen({ transactionId }: { transactionId: string }): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const [pictures, setPictures] = useState<Picture[]>([]);
  const form = useCallForm(reportProblem, {
    defaultValues: { text: '' },
    keeps: ['text'],
    toInput: ({ text }) => ({ text, transactionId, pictureIds: pictures.map(({ id }) => id) }),
    onSuccess: ({ caseId }) => navigate(`/case?id=${caseId}`, { replace: true }),
  });

  return (
    <Screen
      title={t('report.title')}
      back="/cases"
      footer={
        <Button type="submit" form="problem" disabled={form.isSending}>
          {t('report.send')}
        </Button>
      }
    >
      {transactionId ? (
        <ClaimOffer transactionId={transactionId} />
      ) : (
        <Notice tone="brand">{t('report.fromSlip')}</Notice>
      )}
      <Form id="problem" form={form}>
        <TextAreaField
          label={t('report.what')}
          hint={transactionId ? t('report.about', { transactionId }) : undefined}
          maxLength={MESSAGE_MAX_LENGTH}
          {...form.field('text', { required: t('message.required') })}
        />
        <PicturesField pictures={pictures} onChange={setPictures} />
        <FormFailure form={form} />
      </Form>
    </Screen>
  );
}
