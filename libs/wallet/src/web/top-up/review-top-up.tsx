import { useConfirmation } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import { ApprovalScreen } from '@krapao/member/web';
import { needsPin, pointsFor } from '@krapao/payments/contract';
import { formatBaht, formatHundredths } from '@krapao/thai';
import { AmountPanel, Button, DetailList, Notice, Panel, Screen } from '@krapao/ui';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { topUp } from '../../contract';
import { useTopUpDraft, type TopUpDraft } from '../store';
import { useT } from '../texts';

function Summary({ draft: { amountSatang, feeSatang, choice } }: { draft: TopUpDraft }): ReactNode {
  const t = useT();
  const total = amountSatang + feeSatang;
  const rate = choice.source === 'points' ? choice.satangPerPoint : undefined;
  return (
    <>
      <AmountPanel icon={Plus} caption={t('topUp.ontoCard')} amount={formatBaht(amountSatang)} />
      <Panel>
        <DetailList
          rows={[
            { label: t('topUp.source'), value: t(`topUp.sources.${choice.source}`) },
            { label: t('slip.fee'), value: formatBaht(feeSatang) },
            { label: t('confirm.total'), value: formatBaht(total) },
            {
              label: t('topUp.pointsUsed'),
              value: rate ? formatHundredths(pointsFor(total, rate)) : undefined,
            },
          ]}
        />
      </Panel>
      <Notice tone="brand">{choice.source === 'bank_card' && t('topUp.bankCardNote')}</Notice>
    </>
  );
}

/** An outside source is approved at its own bank, so only points ask for the PIN. */
export function ReviewTopUp({ draft }: { draft: TopUpDraft }): ReactNode {
  const t = useT();
  const confirmation = useConfirmation(topUp, useTopUpDraft);
  const { phase, refusal, confirm } = confirmation;
  const problem = useErrorText(refusal);

  if (needsPin(draft.choice)) {
    return (
      <ApprovalScreen
        title={t('topUp.review')}
        editAt="/deposit_with_point"
        action={t('topUp.confirm')}
        purpose={t('topUp.purpose', { amount: formatBaht(draft.amountSatang) })}
        notSent={t('topUp.notSent')}
        confirmation={confirmation}
        input={draft}
      >
        <Summary draft={draft} />
      </ApprovalScreen>
    );
  }
  const pay = (
    <Button disabled={phase === 'sending' || phase === 'checking'} onClick={() => confirm(draft)}>
      {t('topUp.confirm')}
    </Button>
  );
  return (
    <Screen title={t('topUp.review')} back="/deposit" footer={pay}>
      <Notice tone="brand">{phase === 'checking' && t('topUp.checking')}</Notice>
      <Notice tone="danger">{problem ?? (phase === 'not_sent' && t('topUp.notSent'))}</Notice>
      <Summary draft={draft} />
    </Screen>
  );
}
