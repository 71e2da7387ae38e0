import { Flex } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { showError } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { resetStaff, setStaffEnabled, type StaffAccount } from '../../contract';
import { useMe } from '../frame/contexts';
import { Confirm } from '../kit/dialog';
import { SmallButton } from '../kit/small-button';
import { useTellIfAsked } from '../kit/use-tell-if-asked';
import { useT } from '../texts';
import { AccountDialog } from './account-dialog';

interface AccountActionsProps {
  account: StaffAccount;
  onInvited(invitation: string): void;
}

export function AccountActions({ account, onInvited }: AccountActionsProps): ReactNode {
  const { id: staffId, name, status } = account;
  const t = useT();
  const isOther = useMe().id !== staffId;
  const setEnabled = useAction(setStaffEnabled);
  const reset = useAction(resetStaff);
  const [open, setOpen] = useState<'edit' | 'reset' | 'disable'>();
  const close = (): void => setOpen(undefined);
  const tellIfAsked = useTellIfAsked();

  async function resetLogin(): Promise<void> {
    const { invitation } = await reset.mutateAsync({ staffId });
    onInvited(invitation);
  }

  return (
    <Flex justify="end" gap={1}>
      {isOther && (status === 'disabled' || status === 'locked') && (
        <SmallButton
          onClick={() =>
            setEnabled.mutateAsync({ staffId, enabled: true }).then(tellIfAsked, showError)
          }
        >
          {t(status === 'locked' ? 'accounts.unlock' : 'accounts.enable')}
        </SmallButton>
      )}
      {isOther && status !== 'disabled' && (
        <>
          <SmallButton onClick={() => setOpen('disable')}>{t('accounts.disable')}</SmallButton>
          <SmallButton onClick={() => setOpen('reset')}>{t('accounts.reset')}</SmallButton>
        </>
      )}
      <SmallButton onClick={() => setOpen('edit')}>{t('accounts.edit')}</SmallButton>

      {open === 'edit' && <AccountDialog account={account} onInvited={onInvited} onClose={close} />}
      {open === 'reset' && (
        <Confirm
          title={t('accounts.reset')}
          submitLabel={t('accounts.reset')}
          danger
          onSubmit={resetLogin}
          onClose={close}
        >
          <p>{t('accounts.resetQuestion', { name })}</p>
        </Confirm>
      )}
      {open === 'disable' && (
        <Confirm
          title={t('accounts.disable')}
          submitLabel={t('accounts.disable')}
          danger
          onSubmit={() => setEnabled.mutateAsync({ staffId, enabled: false }).then(tellIfAsked)}
          onClose={close}
        >
          {t(
            account.roles.includes('admin') ? 'accounts.disableAdmin' : 'accounts.disableQuestion',
            { name },
          )}
        </Confirm>
      )}
    </Flex>
  );
}
