import { useConfirmation } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { usePinApproval } from '@krapao/member/web';
import { formatBaht } from '@krapao/thai';
import { Button, Navigate, Notice, Screen, useNavigate } from '@krapao/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { needsPin, pay, type PaymentView, type SourceChoice } from '../../contract';
import { AmountDue } from '../amount-due';
import { usePayDraft } from '../store';
import { useT } from '../texts';
import { WithPayment } from '../with-payment';
import { SourceChooser } from './source-chooser';

function Chooser({ payment }: { payment: PaymentView }): ReactNode {
  const { paymentId, amountSatang, source, pointsSatang } = payment;
  const t = useT();
  const navigate = useNavigate();
  const description = payment.description[useLanguage()];
  const { draft, result } = usePayDraft();
  const { phase, refusal, confirm } = useConfirmation(pay, usePayDraft);
  const [choice, setChoice] = useState<SourceChoice>();
  const isBusy = phase === 'sending' || phase === 'checking';
  const action = t('choose.pay', { amount: formatBaht(amountSatang) });
  const pin = usePinApproval({ phase, refusal }, action, send);

  useEffect(() => {
    if (result?.paymentId !== paymentId) return;
    usePayDraft.setState({ result: null });
    void navigate(result.route, { replace: true });
  }, [result, paymentId, navigate]);

  function choose(chosen: SourceChoice | undefined): void {
    setChoice(chosen);
    if (chosen) usePayDraft.save({ paymentId, choice: chosen });
  }

  async function send(pinCode?: string): Promise<void> {
    if (!pinCode) pin.close();
    if (choice) await confirm({ paymentId, choice, pinCode });
  }

  function start(): void {
    if (choice && needsPin(choice)) pin.ask();
    else void send();
  }

  const earlier = draft?.paymentId === paymentId ? draft.choice : undefined;
  return (
    <Screen
      title={t('choose.title')}
      footer={
        <>
          <Notice tone="brand">{phase === 'checking' && t('choose.checking')}</Notice>
          <Notice tone="danger">
            {pin.problem ?? (phase === 'not_sent' && t('choose.notSent'))}
          </Notice>
          <Button disabled={!choice || isBusy} onClick={start}>
            {action}
          </Button>
        </>
      }
    >
      <AmountDue label={description} satang={amountSatang} />
      <SourceChooser
        seller={payment.seller}
        amountSatang={amountSatang}
        initial={earlier ?? (source ? { source, pointsSatang } : undefined)}
        heldHundredths={payment.pointsHundredths}
        onChange={choose}
      />
      {pin.sheet}
    </Screen>
  );
}

export function ChooserScreen(): ReactNode {
  const t = useT();
  return (
    <WithPayment title={t('choose.title')}>
      {(payment) => {
        if (payment.status === 'waiting') return <Chooser payment={payment} />;
        const isPaid = payment.status === 'completed';
        return (
          <Navigate
            to={isPaid ? payment.receiptRoute : `/payment?id=${payment.paymentId}`}
            replace
          />
        );
      }}
    </WithPayment>
  );
}
