import { request, useConfirmation } from '@krapao/api-client';
import { ApprovalScreen } from '@krapao/member/web';
import { pointsFor, type SourceChoice } from '@krapao/payments/contract';
import { CouponPicker } from '@krapao/payments/web';
import { formatBaht, formatHundredths } from '@krapao/thai';
import { ButtonLink, DetailList, Panel, showError } from '@krapao/ui';
import type { ReactNode } from 'react';
import { payStore } from '../../contract';
import { checkPurchase } from '../../contract/pay';
import { type PaymentDraft, usePaymentDraft } from '../store';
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
  const { scanned, coupon, offer } = draft;
  const amountSatang = draft.amountSatang - (coupon?.savingSatang ?? 0);
  const position = usePosition(scanned).data ?? undefined;
  const confirmation = useConfirmation(payStore, usePaymentDraft);
  const amount = formatBaht(amountSatang);
  const rate = choice.satangPerPoint;

  const confirm: typeof confirmation.confirm = (input) => {
    usePaymentDraft.setState({ draft: { ...draft, choice } });
    return confirmation.confirm(input);
  };
  const purchase = { code: scanned.code, amountSatang: draft.amountSatang, position };

  async function applyCoupon(couponCode?: string): Promise<void> {
    const quoted = await request(checkPurchase, { ...purchase, couponCode });
    usePaymentDraft.save({ ...draft, ...quoted });
  }

  return (
    <ApprovalScreen
      title={t('review.title')}
      editAt={`${CONFIRM}?qr=${scanned.code}`}
      action={t('review.action', { amount })}
      purpose={t('review.purpose', { amount, name: scanned.storeName })}
      notSent={t('review.notSent')}
      confirmation={{ ...confirmation, confirm }}
      input={{ ...purchase, choice, couponCode: coupon?.code }}
      outflow={{ kind: 'payment', asset: 'baht', amount: amountSatang, toStoreCode: scanned.code }}
    >
      <StoreHeading scanned={scanned} amountSatang={amountSatang} />
      <Panel>
        <DetailList
          rows={[
            { label: t('payWith'), value: t(rate ? 'source.points' : 'source.card') },
            {
              label: t('review.points'),
              value: rate ? formatHundredths(pointsFor(amountSatang, rate)) : undefined,
            },
          ]}
        />
      </Panel>
      {confirmation.phase !== 'checking' && (
        <CouponPicker
          coupon={coupon}
          offer={offer}
          onApply={applyCoupon}
          onRemove={() => void applyCoupon().catch(showError)}
        />
      )}
      {confirmation.phase !== 'checking' && !scanned.onlyPoints && (
        <ButtonLink to={chooserRoute(scanned, amountSatang)} replace variant="plain">
          {t('review.otherWay')}
        </ButtonLink>
      )}
    </ApprovalScreen>
  );
}
