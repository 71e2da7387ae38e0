import { useCall } from '@krapao/api-client';
import { Badge, type Tone } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { listStaff, type StaffAccount } from '../../contract';
import { Page } from '../kit/page';
import { SmallButton } from '../kit/small-button';
import { DataTable, type Column } from '../kit/table/data-table';
import { useWhen } from '../kit/use-when';
import { useT } from '../texts';
import { AccountActions } from './account-actions';
import { AccountDialog } from './account-dialog';
import { InvitationSheet } from './invitation-sheet';

const TONES: Record<StaffAccount['status'], Tone> = {
  active: 'success',
  invited: 'brand',
  locked: 'warning',
  disabled: 'danger',
};

export function AccountsScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const [adding, setAdding] = useState(false);
  const [invitation, setInvitation] = useState<string>();
  const statusOf = ({ status }: StaffAccount): string => t(`accounts.statuses.${status}`);

  const columns: Column<StaffAccount>[] = [
    { header: t('accounts.name'), text: ({ name }) => name },
    { header: t('login.username'), text: ({ username }) => username },
    {
      header: t('accounts.roles'),
      text: ({ roles }) => roles.map((role) => t(`roles.${role}`)).join(', '),
    },
    {
      header: t('status'),
      text: statusOf,
      cell: (account) => <Badge tone={TONES[account.status]}>{statusOf(account)}</Badge>,
    },
    {
      header: t('accounts.invitedBy'),
      text: ({ invitedBy }) => invitedBy ?? t('audit.commandLine'),
    },
    {
      header: t('accounts.approvedBy'),
      text: ({ invitedBy, approvedBy }) => approvedBy ?? (invitedBy ? t('accounts.nobody') : ''),
      cell: ({ invitedBy, approvedBy, approvalCode }) => {
        if (approvalCode) return t('accounts.yourCode', { code: approvalCode });
        return approvedBy ?? (invitedBy && <Badge tone="warning">{t('accounts.nobody')}</Badge>);
      },
    },
    {
      header: t('accounts.lastLogin'),
      text: ({ lastLoginAt }) => (lastLoginAt ? when(lastLoginAt) : t('accounts.never')),
    },
    {
      header: t('rowActions'),
      align: 'end',
      cell: (account) => <AccountActions account={account} onInvited={setInvitation} />,
    },
  ];

  return (
    <Page
      title={t('accounts.title')}
      description={t('accounts.description')}
      actions={
        <SmallButton variant="primary" onClick={() => setAdding(true)}>
          {t('accounts.add')}
        </SmallButton>
      }
    >
      <DataTable
        label={t('accounts.title')}
        query={useCall(listStaff, {})}
        columns={columns}
        rowKey={({ id }) => id}
        empty={t('table.noMatch')}
        searchable
        exportName="staff"
      />
      {adding && <AccountDialog onInvited={setInvitation} onClose={() => setAdding(false)} />}
      {invitation && (
        <InvitationSheet invitation={invitation} onClose={() => setInvitation(undefined)} />
      )}
    </Page>
  );
}
