import { Box, Stack } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatBaht } from '@krapao/thai';
import { Button, Loaded, Notice, Panel, Section, useNavigate } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { getStoreMoney, type MoneyMove, type StoreMoney } from '../../contract/money';
import type { StoreView } from '../../contract/stores';
import { useMoneyDraft } from '../store';
import { storeRoute } from '../stores/store-route';
import { useT } from '../texts';
import { AwardsSheet } from './awards-sheet';
import { AddSheet, RateSheet, SweepSheet } from './sheets';
import { Statements } from './statements';

type Opened = 'sweep' | 'rate' | 'to_balance' | 'to_fund' | 'awards';

function Purse({
  purse: { availableSatang, heldSatang },
  children,
}: {
  purse: StoreMoney['fund'];
  children: ReactNode;
}): ReactNode {
  const t = useT();
  return (
    <Panel>
      <Stack gap={2}>
        <Box textStyle="amount">{formatBaht(availableSatang)}</Box>
        {heldSatang > 0 && (
          <Box textStyle="small" color="warning">
            {t('money.held', { amount: formatBaht(heldSatang) })}
          </Box>
        )}
        {children}
      </Stack>
    </Panel>
  );
}

function Money({
  store: { storeId, shut },
  money,
}: {
  store: StoreView;
  money: StoreMoney;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const navigate = useNavigate();
  const [sheet, setSheet] = useState<Opened>();
  const close = (): void => setSheet(undefined);
  const { balance, fund, keepSatang } = money;
  const account = money.accounts.find(({ id }) => id === money.sweepAccountId);
  const bank = account ? `${account.name[language]} ${account.number}` : t('money.lostAccount');

  function confirm(move: MoneyMove, amountSatang?: number): void {
    useMoneyDraft.save({ storeId, move, amountSatang });
    void navigate(`${storeRoute(storeId, 'money')}&move=1`);
  }
  const edit = (which: Opened, label: string): ReactNode =>
    !shut && (
      <Button variant="plain" w="auto" onClick={() => setSheet(which)}>
        {label}
      </Button>
    );

  return (
    <>
      <Section title={t('money.balance')} action={balance && edit('sweep', t('money.change'))}>
        {balance ? (
          <Purse purse={balance}>
            <Box textStyle="small" color="muted">
              {t('money.sweptTo', {
                to: money.sweepAccountId ? bank : t('money.myCard'),
                keep: formatBaht(keepSatang),
              })}
            </Box>
            <Notice tone="danger">{money.sweepFailed && t('money.failed')}</Notice>
            <Button variant="secondary" onClick={() => confirm('sweep')}>
              {t('money.moves.sweep')}
            </Button>
            <Button variant="plain" onClick={() => setSheet('to_balance')}>
              {t('money.moves.to_balance')}
            </Button>
          </Purse>
        ) : (
          <Panel>
            <Stack gap={3}>
              <Box>{t('money.toCard')}</Box>
              {!shut && (
                <Button variant="secondary" onClick={() => setSheet('sweep')}>
                  {t('money.switch')}
                </Button>
              )}
            </Stack>
          </Panel>
        )}
      </Section>
      <Section title={t('money.fund')} action={edit('rate', t('money.changeRate'))}>
        <Purse purse={fund}>
          <Box textStyle="small" color="muted">
            {t('money.fundHint', { percent: money.awardBasisPoints / 100 })}
          </Box>
          {!shut && (
            <Button variant="secondary" onClick={() => setSheet('to_fund')}>
              {t('money.moves.to_fund')}
            </Button>
          )}
          <Button variant="plain" onClick={() => setSheet('awards')}>
            {t('money.awards')}
          </Button>
          {fund.availableSatang > 0 && (
            <Button variant="plain" onClick={() => confirm('from_fund')}>
              {t('money.moves.from_fund')}
            </Button>
          )}
        </Purse>
      </Section>
      {balance && <Statements storeId={storeId} />}

      {sheet === 'sweep' && <SweepSheet storeId={storeId} money={money} onClose={close} />}
      {sheet === 'rate' && <RateSheet storeId={storeId} money={money} onClose={close} />}
      {sheet === 'awards' && <AwardsSheet storeId={storeId} onClose={close} />}
      {(sheet === 'to_balance' || sheet === 'to_fund') && (
        <AddSheet
          storeId={storeId}
          move={sheet}
          onAmount={(satang) => confirm(sheet, satang)}
          onClose={close}
        />
      )}
    </>
  );
}

export function MoneyTab({ store }: { store: StoreView }): ReactNode {
  const query = useCall(getStoreMoney, { storeId: store.storeId });
  return <Loaded query={query}>{(money) => <Money store={store} money={money} />}</Loaded>;
}
