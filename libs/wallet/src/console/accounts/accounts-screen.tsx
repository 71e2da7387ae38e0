import { usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import {
  DataTable,
  Page,
  SelectFilter,
  SmallButton,
  useWhen,
  type Column,
} from '@krapao/staff/console';
import { Badge } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { ACCOUNT_STATUSES, institutionOf } from '../../contract';
import { listAccountsToReview } from '../../contract/staff';
import { useT } from '../texts';
import { ReviewDialog, type AccountRow } from './review-dialog';

const TONES = { pending: 'warning', approve: 'success', reject: 'danger' } as const;

export function AccountsScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const language = useLanguage();
  const [status, setStatus] = useState<AccountRow['status'] | undefined>('pending');
  const [opened, setOpened] = useState<AccountRow>();

  const statusOf = ({ status, inReview }: AccountRow): string =>
    t(status === 'approve' && inReview ? 'accounts.typedName' : `accounts.statuses.${status}`);

  const columns: Column<AccountRow>[] = [
    { header: t('time'), text: ({ savedAt }) => when(savedAt), noWrap: true },
    { header: t('memberId'), text: ({ memberId }) => memberId },
    { header: t('member'), text: ({ memberName }) => memberName[language] },
    { header: t('accounts.holder'), text: ({ firstName, lastName }) => `${firstName} ${lastName}` },
    {
      header: t('account'),
      text: (row) => `${institutionOf(row.bankCode)[language]} ${row.maskedNumber}`,
    },
    {
      header: t('status'),
      text: statusOf,
      cell: (row) => (
        <Badge tone={TONES[row.inReview ? 'pending' : row.status]}>{statusOf(row)}</Badge>
      ),
    },
    {
      header: t('actions'),
      align: 'end',
      cell: (row) => (
        <SmallButton onClick={() => setOpened(row)}>{t('accounts.review')}</SmallButton>
      ),
    },
  ];
  return (
    <Page title={t('accounts.title')} description={t('accounts.description')}>
      <DataTable
        label={t('accounts.title')}
        query={usePagedCall(listAccountsToReview, { status })}
        columns={columns}
        rowKey={({ accountId }) => accountId}
        empty={t('accounts.empty')}
        drawing="bank"
        exportName="payout-accounts"
        filters={
          <SelectFilter<AccountRow['status']>
            label={t('status')}
            options={ACCOUNT_STATUSES.map((value) => ({
              value,
              label: t(`accounts.statuses.${value}`),
            }))}
            value={status}
            onChange={setStatus}
          />
        }
      />
      {opened && <ReviewDialog account={opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}
