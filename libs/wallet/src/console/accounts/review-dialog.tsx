import { chakra } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { useFileUrl } from '@krapao/media/web';
import type { CallOutput } from '@krapao/protocol';
import { Dialog, SmallButton, useTellIfAsked } from '@krapao/staff/console';
import { ChoiceField, DetailList, Notice, showError, TextAreaField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { institutionOf } from '../../contract';
import {
  REASON_MAX_LENGTH,
  revealAccountNumber,
  reviewAccount,
  type listAccountsToReview,
} from '../../contract/staff';
import { useT } from '../texts';

export type AccountRow = CallOutput<typeof listAccountsToReview>['items'][number];

export function ReviewDialog({
  account,
  onClose,
}: {
  account: AccountRow;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const { accountId, revision, memberName, status } = account;
  const reveal = useAction(revealAccountNumber);

  const verdicts = (['approve', 'reject'] as const).filter(
    (verdict) => verdict !== status || account.inReview,
  );
  const tellIfAsked = useTellIfAsked();
  const fileUrl = useFileUrl();
  const picture = reveal.data?.picture;
  const form = useCallForm(reviewAccount, {
    defaultValues: { verdict: verdicts[0], rejection: '' },
    toInput: ({ verdict, rejection }) => ({
      accountId,
      revision,
      rejection: verdict === 'reject' ? rejection : undefined,
    }),
    onSuccess(outcome) {
      tellIfAsked(outcome);
      onClose();
    },
  });
  const rejects = form.watch('verdict') === 'reject';
  return (
    <Dialog
      title={t('accounts.review')}
      submitLabel={t(rejects ? 'accounts.reject' : 'accounts.approve')}
      danger={rejects}
      form={form}
      onClose={onClose}
    >
      <DetailList
        rows={[
          {
            label: t('member'),
            value: memberName.th,
            extra: `${memberName.en} · ${t(account.verified ? 'accounts.verified' : 'accounts.unverified')}`,
          },
          { label: t('accounts.holder'), value: `${account.firstName} ${account.lastName}` },
          {
            label: t(`types.${account.type}`),
            value: reveal.data?.number ?? account.maskedNumber,
            extra: institutionOf(account.bankCode)[useLanguage()],
          },
          { label: t('reason'), value: account.reason ?? undefined },
        ]}
      />
      {!reveal.data && (
        <SmallButton onClick={() => reveal.mutateAsync({ accountId }).catch(showError)}>
          {t('accounts.reveal')}
        </SmallButton>
      )}
      {picture && (
        <chakra.img
          src={fileUrl(picture.full)}
          alt={t('accounts.picture')}
          maxH="42dvh"
          mx="auto"
        />
      )}
      <Notice tone="warning">
        {account.hasPicture
          ? t(account.inOwnName ? 'accounts.check' : 'accounts.anotherName')
          : t('errors.picture_missing')}
      </Notice>
      <ChoiceField
        label={t('accounts.verdict')}
        options={verdicts.map((value) => ({ value, label: t(`accounts.${value}`) }))}
        {...form.field('verdict')}
      />
      {rejects && (
        <TextAreaField
          label={t('reason')}
          hint={t('accounts.memberSees')}
          maxLength={REASON_MAX_LENGTH}
          {...form.field('rejection', { required: t('reasonRequired') })}
        />
      )}
    </Dialog>
  );
}
