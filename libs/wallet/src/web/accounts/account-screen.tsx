import { useAction } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatDateTime } from '@krapao/thai';
import {
  Button,
  DetailList,
  ListRow,
  Notice,
  Panel,
  Screen,
  Sheet,
  showError,
  showToast,
} from '@krapao/ui';
import { Pencil, Star, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { makeMainAccount, removePayoutAccount, type PayoutAccountView } from '../../contract';
import { useT } from '../texts';
import { ChosenAccount } from './chosen-account';
import { HolderPicture } from './holder-picture';
import { STATUS_TONES, useAccountText } from './use-account-text';

function Account({ account }: { account: PayoutAccountView }): ReactNode {
  const t = useT();
  const { where, holder } = useAccountText()(account);
  const makeMain = useAction(makeMainAccount);
  const remove = useAction(removePayoutAccount);
  const [removing, setRemoving] = useState(false);
  const { accountId, status, isMain, reason, usableFrom } = account;
  const language = useLanguage();
  const then = (text: string): Parameters<typeof remove.mutate>[1] => ({
    onSuccess: () => showToast('success', text),
    onError: (error) => showError(error),
  });

  return (
    <>
      {usableFrom ? (
        <Notice tone="warning">
          {t('account.usableFrom', { when: formatDateTime(usableFrom, language) })}
        </Notice>
      ) : (
        <Notice tone={STATUS_TONES[status]}>
          {t(isMain ? 'account.isMain' : `account.about.${status}`, { reason: reason ?? '' })}
        </Notice>
      )}
      {account.inReview && <HolderPicture {...account} />}
      <Panel>
        <DetailList
          rows={[
            { label: t('account.account'), value: where },
            { label: t('account.type'), value: t(`account.types.${account.type}`) },
            { label: t('account.holder'), value: holder },
            { label: t('card.state'), value: t(`account.statuses.${status}`) },
          ]}
        />
      </Panel>
      <Panel py={0}>
        {status === 'approve' && !isMain && (
          <ListRow
            icon={Star}
            title={t('account.makeMain')}
            onClick={() => makeMain.mutate({ accountId }, then(t('account.madeMain')))}
          />
        )}
        <ListRow
          icon={Pencil}
          title={t('account.edit')}
          to={`/edit_bank_account?id=${accountId}`}
        />
        <ListRow
          icon={Trash2}
          tone="danger"
          title={t('account.remove')}
          onClick={() => setRemoving(true)}
        />
      </Panel>
      {removing && (
        <Sheet title={t('account.remove')} onClose={() => setRemoving(false)}>
          {t('account.removeText', { where })}
          <Button
            variant="danger"
            w="full"
            mt={4}
            disabled={remove.isPending}
            onClick={() => remove.mutate({ accountId }, then(t('account.removed')))}
          >
            {t('account.removeNow')}
          </Button>
        </Sheet>
      )}
    </>
  );
}

export function AccountScreen(): ReactNode {
  const t = useT();
  return (
    <Screen title={t('account.detail')} back="/bank_account">
      <ChosenAccount>{(account) => <Account account={account} />}</ChosenAccount>
    </Screen>
  );
}
