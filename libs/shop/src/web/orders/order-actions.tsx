import { Flex, Stack } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import { Button, ButtonLink, Notice, Sheet, showToast, useNavigate } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { cancelOrder, confirmReceipt, type OrderView } from '../../contract/orders';
import { addToCart } from '../store';
import { useT } from '../texts';
import { ReturnSheet } from './return-sheet';

const QUESTIONS = { cancel: cancelOrder, receive: confirmReceipt };

function Question({
  id,
  about,
  onClose,
}: {
  id: number;
  about: keyof typeof QUESTIONS;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const { mutate, error, isPending } = useAction(QUESTIONS[about]);
  return (
    <Sheet title={t(`order.${about}.title`)} onClose={onClose}>
      <Stack gap={4}>
        {t(`order.${about}.text`)}
        <Notice tone="danger">{useErrorText(error)}</Notice>
        <Button
          variant={about === 'cancel' ? 'danger' : 'primary'}
          disabled={isPending}
          onClick={() => mutate({ id }, { onSuccess: onClose })}
        >
          {t(`order.${about}.confirm`)}
        </Button>
      </Stack>
    </Sheet>
  );
}

export function OrderActions({ order }: { order: OrderView }): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const { id, status, lines } = order;
  const [asking, setAsking] = useState<keyof typeof QUESTIONS | 'return'>();
  const close = (): void => setAsking(undefined);
  const offered = (
    [
      ['cancel', status === 'waiting' || status === 'paid', t('order.cancel.title')],
      ['receive', status === 'shipped', t('order.receive.title')],
      ['return', order.canReturn, t('return.ask')],
    ] as const
  ).find(([, applies]) => applies);

  function buyAgain(): void {
    const added = lines.map(({ variantId, quantity, unitSatang }) =>
      addToCart({ variantId, quantity, seenSatang: unitSatang }),
    );
    if (added.includes(false)) showToast('warning', t('product.cartFull'));
    void navigate('/checkout');
  }

  return (
    <Flex gap={2}>
      {offered && (
        <Button variant="secondary" flex="auto" px={3} onClick={() => setAsking(offered[0])}>
          {offered[2]}
        </Button>
      )}
      {status === 'waiting' ? (
        <ButtonLink flex="auto" to={order.payment.route}>
          {t('order.pay')}
        </ButtonLink>
      ) : (
        <Button flex="auto" px={3} onClick={buyAgain}>
          {t('order.buyAgain')}
        </Button>
      )}
      {asking === 'return' ? (
        <ReturnSheet order={order} onClose={close} />
      ) : (
        asking && <Question id={id} about={asking} onClose={close} />
      )}
    </Flex>
  );
}
