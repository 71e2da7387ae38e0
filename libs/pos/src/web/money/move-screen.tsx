import { Box } from '@chakra-ui/react';
import { useConfirmation } from '@krapao/api-client';
import { ApprovalScreen } from '@krapao/member/web';
import { formatBaht } from '@krapao/thai';
import { Navigate, Panel, showToast } from '@krapao/ui';
import { type ReactNode, useEffect } from 'react';
import { moveStoreMoney } from '../../contract/money';
import { useMoneyDraft } from '../store';
import { storeRoute } from '../stores/store-route';
import { useT } from '../texts';

/** Takes the PIN for a sweep, or for money between the owner's card and the store. */
export function MoveScreen({ storeId }: { storeId: string }): ReactNode {
  const t = useT();
  const { draft, result } = useMoneyDraft();
  const confirmation = useConfirmation(moveStoreMoney, useMoneyDraft);
  const back = storeRoute(storeId, 'money');

  useEffect(() => {
    if (!result) return;
    showToast('success', t('money.moved', { amount: formatBaht(result.amountSatang) }));
    useMoneyDraft.setState({ result: null });
  }, [result, t]);

  if (!draft) return <Navigate to={back} replace />;
  const title = t(`money.moves.${draft.move}`);
  return (
    <ApprovalScreen
      title={title}
      editAt={back}
      action={t('confirm')}
      purpose={title}
      notSent={t('money.notSent')}
      confirmation={confirmation}
      input={draft}
    >
      <Panel textAlign="center">
        {draft.amountSatang && <Box textStyle="amount">{formatBaht(draft.amountSatang)}</Box>}
        <Box>{t(`money.explained.${draft.move}`)}</Box>
      </Panel>
    </ApprovalScreen>
  );
}
