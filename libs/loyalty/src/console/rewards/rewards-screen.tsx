import { Flex } from '@chakra-ui/react';
import { request, usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { type Column, Confirm, DataTable, Page, SmallButton } from '@krapao/staff/console';
import { formatHundredths } from '@krapao/thai';
import { type ReactNode, useState } from 'react';
import type { Choices } from '../../contract/audiences';
import { listRewardStock, type RewardRow, withdrawReward } from '../../contract/rewards';
import { WithChoices } from '../parts/with-choices';
import { useT } from '../texts';
import { RewardDialog, StockDialog } from './reward-dialog';

function Rewards({ choices }: { choices: Choices }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [open, setOpen] = useState<
    { action: 'add' } | { action: 'restock' | 'withdraw'; id: number }
  >();
  const close = (): void => setOpen(undefined);

  const columns: Column<RewardRow>[] = [
    { header: t('name'), text: ({ name }) => name[language] },
    {
      header: t('rewards.gives'),
      text: ({ couponId, creditHundredths }) =>
        creditHundredths
          ? `${t('rewards.credit')} ${formatHundredths(creditHundredths)}`
          : (choices.coupons.find(({ id }) => id === couponId)?.name[language] ??
            t('coupons.stopped')),
    },
    {
      header: t('rewards.minLevel'),
      text: ({ minLevel }) => choices.levels[minLevel]?.name[language] ?? '',
    },
    {
      header: t('rewards.price'),
      align: 'end',
      text: ({ priceHundredths }) => formatHundredths(priceHundredths),
    },
    { header: t('rewards.redeemed'), align: 'end', text: ({ redeemed }) => String(redeemed) },
    { header: t('rewards.stock'), align: 'end', text: ({ left }) => String(left) },
    {
      header: t('actions'),
      align: 'end',
      cell: ({ id }) => (
        <Flex gap={2} justify="end">
          {(['restock', 'withdraw'] as const).map((action) => (
            <SmallButton key={action} onClick={() => setOpen({ action, id })}>
              {t(`rewards.${action}`)}
            </SmallButton>
          ))}
        </Flex>
      ),
    },
  ];
  const add = (
    <SmallButton variant="primary" onClick={() => setOpen({ action: 'add' })}>
      {t('rewards.add')}
    </SmallButton>
  );
  return (
    <Page title={t('rewards.title')} description={t('rewards.description')} actions={add}>
      <DataTable
        label={t('rewards.title')}
        query={usePagedCall(listRewardStock, {})}
        empty={t('rewards.empty')}
        drawing="gift"
        exportName="rewards"
        rowKey={({ id }) => id}
        columns={columns}
      />
      {open?.action === 'add' && <RewardDialog choices={choices} onClose={close} />}
      {open?.action === 'restock' && <StockDialog id={open.id} onClose={close} />}
      {open?.action === 'withdraw' && (
        <Confirm
          danger
          title={t('rewards.withdraw')}
          submitLabel={t('rewards.withdraw')}
          onSubmit={() => request(withdrawReward, { id: open.id })}
          onClose={close}
        >
          {t('rewards.withdrawEffect')}
        </Confirm>
      )}
    </Page>
  );
}

export function RewardsScreen(): ReactNode {
  return <WithChoices>{(choices) => <Rewards choices={choices} />}</WithChoices>;
}
