import { useConfirmation } from '@krapao/api-client';
import { ApprovalScreen } from '@krapao/member/web';
import { pointsFor, type SourceChoice } from '@krapao/payments/contract';
import { formatBaht, formatHundredths } from '@krapao/thai';
import { ButtonLink, DetailList, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import { payStore } from '../../contract';
import { usePaymentDraft, type PaymentDraft } from '../store';
import { useT } from '../texts';
import { chooserRoute, CONFIRM } from './links';
import { StoreHeading } from './store-heading';
import { usePosition } from './use-position';

export function ReviewStep({
  draft,
  choice,
}: {
  draft: PaymentDraft;
  choice: SourceChoice;
}): ReactNode {
  const t = useT();
  const { scanned, amountSatang } = draft;
  const position = usePosition().data ?? undefined;
  const confirmation = useConfirmation(payStore, usePaymentDraft);
  const amount = formatBaht(amountSatang);
  const rate = choice.satangPerPoint;

  const confirm: typeof confirmation.confirm = (input) => {
    usePaymentDraft.setState({ draft: { ...draft, choice } });
    return confirmation.confirm(input);
  };
  return (
    <ApprovalScreen
      title={t('review.title')}
      editAt={`${CONFIRM}?qr=${scanned.code}`}
      action={t('review.action', { amount })}
      purpose={t('review.purpose', { amount, name: scanned.storeName })}
      notSent={t('review.notSent')}
      confirmation={{ ...confirmation, confirm }}
      input={{ code: scanned.code, amountSatang, choice, position }}
    >
      <StoreHeading scanned={scanned} amountSatang={amountSatang} />
      <Panel>
        <DetailList
          rows={[
            { label: t('paidBy'), value: t(rate ? 'source.points' : 'source.card') },
            {
              label: t('review.points'),
              value: rate ? formatHundredths(pointsFor(amountSatang, rate)) : undefined,
            },
          ]}
        />
      </Panel>
      {confirmation.phase !== 'checking' && !scanned.onlyPoints && (
        <ButtonLink to={chooserRoute(scanned, amountSatang)} replace variant="plain">
          {t('review.otherWay')}
        </ButtonLink>
      )}
    </ApprovalScreen>
  );
}
