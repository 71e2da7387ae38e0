import { Box, Stack } from '@chakra-ui/react';
import { Form, useCallForm } from '@krapao/form';
import type { AppLink } from '@krapao/protocol';
import { formatBaht, formatHundredths, parseAmount } from '@krapao/thai';
import { Button, Sheet, TextField, useNavigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { refundSale, type Sale } from '../../contract';
import { useRefundDraft } from '../store';
import { useT } from '../texts';
import { SaleDetails } from './sale-details';

interface SaleSheetProps {
  storeId: string;
  sale: Sale;
  /** The route that takes the PIN. A cashier, who cannot refund, has none. */
  refundAt?: AppLink;
  onClose(): void;
}

export function SaleSheet({ storeId, sale, refundAt, onClose }: SaleSheetProps): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const left = sale.amountSatang - sale.refundedSatang;
  const invalid = t('refund.invalid', { most: formatBaht(left) });
  const form = useCallForm(refundSale, {
    defaultValues: { amountSatang: formatHundredths(left) },
    toInput: ({ amountSatang }) => ({
      storeId,
      paymentId: sale.paymentId,
      amountSatang: parseAmount(amountSatang),
    }),
    later: ['pinCode'],
    async send({ amountSatang }) {
      useRefundDraft.save({ storeId, sale, amountSatang });
      if (refundAt) await navigate(refundAt);
    },
  });
  return (
    <Sheet title={t('sales.one', { number: sale.number })} onClose={onClose}>
      <Stack gap={4}>
        <SaleDetails sale={sale} />
        {sale.refundable && refundAt ? (
          <Form form={form} gap={3}>
            <TextField
              label={t('refund.amount')}
              inputMode="decimal"
              autoComplete="off"
              {...form.field('amountSatang', {
                invalid,
                check: (typed) => (parseAmount(typed) ?? 0) > left && invalid,
              })}
            />
            <Button type="submit" variant="secondary">
              {t('refund.title')}
            </Button>
          </Form>
        ) : (
          left > 0 && (
            <Box color="muted">
              {t(sale.refundable ? 'errors.managers_only' : 'refund.tooLate')}
            </Box>
          )
        )}
      </Stack>
    </Sheet>
  );
}
