import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Badge, ButtonLink, EmptyState, ListRow, Loaded, Panel, Screen } from '@krapao/ui';
import { Landmark, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { institutionOf, listPayoutAccounts } from '../../contract';
import { useT } from '../texts';
import { STATUS_TONES } from './use-account-text';

export function AccountsScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const add = <ButtonLink to="/add_bank_account">{t('account.add')}</ButtonLink>;
  return (
    <Screen title={t('account.title')} footer={add}>
      <Loaded query={useCall(listPayoutAccounts, {})}>
        {(accounts) =>
          accounts.length === 0 ? (
            <EmptyState drawing="bank" title={t('account.empty')} text={t('account.emptyText')} />
          ) : (
            <Panel py={0}>
              {accounts.map(({ accountId, bankCode, status, isMain, ...account }) => (
                <ListRow
                  key={accountId}
                  to={`/bank_account_detail?id=${accountId}`}
                  icon={bankCode ? Landmark : Smartphone}
                  title={institutionOf(bankCode)[language]}
                  subtitle={`${account.maskedNumber} · ${account.firstName}`}
                  end={
                    <Badge tone={isMain ? 'brand' : STATUS_TONES[status]}>
                      {t(isMain ? 'account.main' : `account.statuses.${status}`)}
                    </Badge>
                  }
                />
              ))}
            </Panel>
          )
        }
      </Loaded>
    </Screen>
  );
}
