import { request, useCall } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { Dialog } from '@krapao/staff/console';
import { ChoiceField, Loaded } from '@krapao/ui';
import type { ReactNode } from 'react';
import { inspectStore, reviewStore } from '../contract/staff';
import { ReasonField } from './reason-field';
import type { StoreDialogProps } from './store-dialog';
import { StoreFacts } from './store-facts';
import { useT } from './texts';

const VERDICTS = ['verify', 'reject'] as const;

export function ReviewDialog({ store: { storeId }, onClose }: StoreDialogProps): ReactNode {
  const t = useT();
  const query = useCall(inspectStore, { storeId });

  const pending = query.data?.verification === 'pending' ? query.data : undefined;

  const form = useCallForm(reviewStore, {
    defaultValues: { verdict: 'verify' as (typeof VERDICTS)[number], reason: '' },
    toInput: ({ verdict, reason }) => ({
      storeId,
      revision: query.data?.revision ?? 0,
      rejection: verdict === 'reject' ? reason : undefined,
    }),
    async send(input) {
      if (pending) await request(reviewStore, input);
      onClose();
    },
  });
  const verdict = form.watch('verdict');
  return (
    <Dialog
      title={t(pending ? 'review.title' : 'store')}
      submitLabel={t(pending ? `review.${verdict}` : 'review.done')}
      danger={verdict === 'reject'}
      form={form}
      onClose={onClose}
    >
      <Loaded query={query}>{(store) => <StoreFacts store={store} />}</Loaded>
      {pending && (
        <ChoiceField
          label={t('review.verdict')}

          options={VERDICTS.map((value) => ({ value, label: t(`review.${value}`) }))}
          {...form.field('verdict')}
        />
      )}
      {verdict === 'reject' && <ReasonField at="rejection" />}
    </Dialog>
  );
}
