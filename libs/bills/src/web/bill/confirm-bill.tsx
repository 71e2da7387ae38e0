import { useConfirmation } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { ApprovalScreen } from '@krapao/member/web';
import { formatBaht } from '@krapao/thai';
import { AmountPanel, DetailList, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import { payBill } from '../../contract';
import { GROUP_ICONS } from '../group-icons';
import { SaveButton } from '../saved/save-button';
import { type BillDraft, useBillDraft } from '../store';
import { useT } from '../texts';
import { useRows } from '../use-rows';
import { PaidWarning } from './paid-warning';

export function ConfirmBill({ draft: { input, quote, editAt } }: { draft: BillDraft }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const rows = useRows();
  const confirmation = useConfirmation(payBill, useBillDraft);
  const { biller, references, paidBefore } = quote;
  const { amountSatang, choice } = input;
  const totalSatang = amountSatang + biller.feeSatang;
  const name = biller.name[language];
  return (
    <ApprovalScreen
      title={t('confirm.title')}
      editAt={editAt}
      action={t(paidBefore ? 'confirm.payAgain' : 'confirm.pay')}
      purpose={t('confirm.billPurpose', { name, total: formatBaht(totalSatang) })}
      notSent={t('confirm.notSent')}
      confirmation={confirmation}
      input={input}
    >
      <PaidWarning paidBefore={paidBefore} />
      <AmountPanel
        icon={GROUP_ICONS[biller.group]}
        caption={t('confirm.payTo')}
        name={name}
        amount={formatBaht(totalSatang)}
      />
      <Panel>
        <DetailList
          rows={[
            ...rows.references(biller, references),
            ...rows.price(amountSatang, biller.feeSatang),
            ...rows.source(choice, totalSatang),
            { label: t('rows.postsIn'), value: t(`postsIn.${biller.postsIn}`) },
          ]}
        />
      </Panel>
      <SaveButton biller={biller} references={references} />
    </ApprovalScreen>
  );
}
