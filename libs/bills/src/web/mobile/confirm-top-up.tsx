import { useConfirmation } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { ApprovalScreen } from '@krapao/member/web';
import { formatBaht, formatMobile } from '@krapao/thai';
import { AmountPanel, DetailList, Notice, Panel } from '@krapao/ui';
import { Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { topUpMobile } from '../../contract/orders';
import { type TopUpDraft, useTopUpDraft } from '../store';
import { useT } from '../texts';
import { useRows } from '../use-rows';

export function ConfirmTopUp({ draft: { input, networkName } }: { draft: TopUpDraft }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const rows = useRows();
  const confirmation = useConfirmation(topUpMobile, useTopUpDraft);
  const { amountSatang, feeSatang = 0, choice } = input;
  const mobile = formatMobile(input.mobile);
  const total = formatBaht(amountSatang + feeSatang);
  return (
    <ApprovalScreen
      title={t('confirm.title')}
      editAt="/mobile_top_up"
      action={t('confirm.topUp')}
      purpose={t('confirm.topUpPurpose', { mobile, total })}
      notSent={t('confirm.notSent')}
      confirmation={confirmation}
      input={input}
    >
      <AmountPanel
        icon={Smartphone}
        caption={t('mobile.title')}
        name={mobile}
        number={networkName[language]}
        amount={total}
      />
      <Panel>
        <DetailList
          rows={[
            ...rows.price(amountSatang, feeSatang),
            ...rows.source(choice, amountSatang + feeSatang),
          ]}
        />
      </Panel>
      <Notice tone="brand">{t('confirm.checkNumber')}</Notice>
    </ApprovalScreen>
  );
}
