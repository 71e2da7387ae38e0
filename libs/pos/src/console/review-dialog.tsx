import { useAction, useCall } from '@krapao/api-client';
import { Dialog } from '@krapao/staff/console';
import { ChoiceField, Loaded } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { inspectStore, reviewStore } from '../contract/staff';
import { ReasonField } from './reason-field';
import type { StoreDialogProps } from './store-dialog';
import { StoreFacts } from './store-facts';
import { useT } from './texts';

const VERDICTS = ['verify', 'reject'] as const;

export function ReviewDialog({ store: { storeId }, onClose }: StoreDialogProps): ReactNode {
  const t = useT();
  const query = useCall(inspectStore, { storeId });
  const review = useAction(reviewStore);
  const [verdict, setVerdict] = useState<(typeof VERDICTS)[number]>('verify');
  const { control, handleSubmit } = useForm<{ reason: string }>();
  const pending = query.data?.verification === 'pending' ? query.data : undefined;

  const submit = handleSubmit(async ({ reason }) => {
    const rejection = verdict === 'reject' ? reason : undefined;
    if (pending) await review.mutateAsync({ storeId, revision: pending.revision, rejection });
    onClose();
  });
  return (
    <Dialog
      title={t(pending ? 'review.title' : 'store')}
      submitLabel={t(pending ? `review.${verdict}` : 'review.done')}
      danger={verdict === 'reject'}
      onSubmit={submit}
      onClose={onClose}
    >
      <Loaded query={query}>{(store) => <StoreFacts store={store} />}</Loaded>
      {pending && (
        <ChoiceField
          label={t('review.verdict')}
          name="verdict"
          options={VERDICTS.map((value) => ({ value, label: t(`review.${value}`) }))}
          value={verdict}
          onChange={({ target }) => setVerdict(target.value === 'reject' ? 'reject' : 'verify')}
        />
      )}
      {verdict === 'reject' && <ReasonField control={control} />}
    </Dialog>
  );
}
