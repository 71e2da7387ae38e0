import { useCall } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { Dialog, useTellIfAsked } from '@krapao/staff/console';
import { parseMobile } from '@krapao/thai';
import { showToast, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { getSendingTerms, scheduleBroadcast, testBroadcast } from '../../contract/broadcasts';
import { useT } from '../texts';

interface Props {
  id: number;
  onClose(): void;
}

export function TestDialog({ id, onClose }: Props): ReactNode {
  const t = useT();
  const form = useCallForm(testBroadcast, {
    defaultValues: { mobile: '' },
    toInput: ({ mobile }) => ({ id, mobile: parseMobile(mobile) }),
    refusals: { mobile: ['tester_not_found'] },
    onSuccess() {
      showToast('success', t('messages.testSent'));
      onClose();
    },
  });
  return (
    <Dialog
      title={t('messages.test')}
      submitLabel={t('messages.testNow')}
      form={form}
      onClose={onClose}
    >
      <TextField
        label={t('messages.mobile')}
        hint={t('messages.mobileHint')}
        inputMode="tel"
        {...form.field('mobile')}
      />
    </Dialog>
  );
}

export function ScheduleDialog({ id, onClose }: Props): ReactNode {
  const t = useT();
  const terms = useCall(getSendingTerms, {}).data;
  const tell = useTellIfAsked();
  const form = useCallForm(scheduleBroadcast, {
    defaultValues: { sendAt: '' },
    toInput: ({ sendAt }) => ({ id, sendAt: sendAt ? `${sendAt}:00+07:00` : undefined }),
    refusals: { sendAt: ['quiet_hours', 'time_out_of_range'] },
    onSuccess(answer) {
      tell(answer);
      onClose();
    },
  });
  return (
    <Dialog
      title={t('messages.schedule')}
      submitLabel={t('messages.ask')}
      form={form}
      onClose={onClose}
    >
      <TextField
        type="datetime-local"
        label={t('messages.when')}
        hint={terms && t('messages.whenHint', { from: terms.quietFrom, until: terms.quietUntil })}
        {...form.field('sendAt')}
      />
    </Dialog>
  );
}
