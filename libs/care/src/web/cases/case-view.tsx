import { Box } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { formatDateTime } from '@krapao/thai';
import { Button, DetailList, Notice, Panel, Spread, useNavigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { type CaseDetails, isActive } from '../../contract';
import { useRefundDraft } from '../store';
import { useT } from '../texts';
import { StatusBadge, useCaseTitle } from './case-words';
import { Thread } from './thread';
import { useAmountText } from './use-amount-text';

function useWhatIsNext(found: CaseDetails): string | undefined {
  const t = useT();
  const language = useLanguage();
  const { kind, role, status, dueAt, claim, held } = found;
  if (!isActive(found)) return undefined;
  const when = formatDateTime(claim?.answerBy ?? dueAt, language);
  if (status === 'waiting') return t('next.waiting', { when });
  if (kind !== 'scam' && kind !== 'dispute') return t('next.problem', { when });
  return role === 'holder' && !claim && held.length === 0
    ? t('next.freed')
    : t(`next.${role}.${kind}`, { when });
}

export function CaseView({ found }: { found: CaseDetails }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const navigate = useNavigate();
  const amountText = useAmountText();
  const { caseId, kind, role, status, claim, held } = found;
  const unlessZero = (amount = 0): string | undefined =>
    claim && amount > 0 ? amountText({ ...claim, amount }) : undefined;

  function beginRefund(): void {
    useRefundDraft.save({ caseId });
    void navigate(`/case?id=${caseId}&confirm=1`);
  }

  return (
    <>
      <Panel display="grid" gap={3}>
        <Spread alignItems="center">
          <Box as="h2" textStyle="heading">
            {useCaseTitle(found)}
          </Box>
          <StatusBadge status={status} />
        </Spread>
        <DetailList
          rows={[
            { label: t('case.opened'), value: formatDateTime(found.openedAt, language) },
            { label: t('case.reference'), value: found.transactionId ?? undefined },
            { label: t('case.amount'), value: unlessZero(claim?.amount) },
            { label: t('case.returned'), value: unlessZero(claim?.returned) },
            { label: t(`case.shortfall.${role}`), value: unlessZero(claim?.shortfall) },
          ]}
        />
        {held.map((part) => (
          <Notice key={part.asset + part.until} tone={role === 'reporter' ? 'success' : 'warning'}>
            {t('case.heldUntil', {
              amount: amountText(part),
              until: formatDateTime(part.until, language),
            })}
          </Notice>
        ))}
      </Panel>
      <Notice tone="brand">{useWhatIsNext(found)}</Notice>
      {kind === 'dispute' && role === 'holder' && status === 'open' && (
        <Button variant="secondary" onClick={beginRefund}>
          {t('refund.action')}
        </Button>
      )}
      <Thread found={found} />
    </>
  );
}
