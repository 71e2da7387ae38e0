import { Flex } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import type { CallOutput } from '@krapao/protocol';
import { RequestDialog, useRequestSent, SmallButton } from '@krapao/staff/console';
import { ChoiceField, Notice, showError, showToast } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { inquirePayout, requestPayoutResolution, type listPayouts } from '../../contract/staff';
import { useT } from '../texts';

export type PayoutRow = CallOutput<typeof listPayouts>['items'][number];

function ResolveDialog({ payout, onClose }: { payout: PayoutRow; onClose(): void }): ReactNode {
  const t = useT();
  const { transactionId, requestId } = payout;
  const form = useCallForm(requestPayoutResolution, {
    defaultValues: { outcome: '', reason: '' },
    toInput: ({ outcome, reason }) => ({ transactionId, reason, paid: outcome === 'paid' }),
    onSuccess: useRequestSent(onClose),
  });
  return (
    <RequestDialog
      title={t('payouts.resolve')}
      form={form}

      onClose={onClose}
    >
      <Notice tone="warning">{t('payouts.resolveWarning', { requestId })}</Notice>
      <ChoiceField
        label={t('payouts.outcome')}
        stacked
        options={(['paid', 'failed'] as const).map((value) => ({
          value,
          label: t(`payouts.${value}`),
        }))}
        {...form.field('outcome', { required: t('payouts.chooseOutcome') })}
      />
    </RequestDialog>
  );
}

export function PayoutActions({ payout }: { payout: PayoutRow }): ReactNode {
  const t = useT();
  const inquire = useAction(inquirePayout);
  const [resolving, setResolving] = useState(false);
  const ask = (): Promise<void> =>
    inquire.mutateAsync(payout).then(() => showToast('info', t('payouts.asked')), showError);
  return (
    <Flex justify="end" gap={1}>
      <SmallButton disabled={inquire.isPending} onClick={ask}>
        {t('payouts.ask')}
      </SmallButton>
      {payout.status === 'stuck' && (
        <SmallButton onClick={() => setResolving(true)}>{t('payouts.resolve')}</SmallButton>
      )}
      {resolving && <ResolveDialog payout={payout} onClose={() => setResolving(false)} />}
    </Flex>
  );
}
