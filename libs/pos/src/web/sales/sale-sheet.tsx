import { Box, chakra, Stack } from '@chakra-ui/react';
import { formatBaht, formatHundredths, parseAmount } from '@krapao/thai';
import { Button, Sheet, TextField, useNavigate } from '@krapao/ui';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import type { Sale } from '../../contract';
import { useRefundDraft } from '../store';
import { storeRoute } from '../stores/store-route';
import { useT } from '../texts';
import { SaleDetails } from './sale-details';

interface SaleSheetProps {
  storeId: string;
  sale: Sale;
  onClose(): void;
}

export function SaleSheet({ storeId, sale, onClose }: SaleSheetProps): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const left = sale.amountSatang - sale.refundedSatang;
  const [typed, setTyped] = useState(formatHundredths(left));
  const amountSatang = parseAmount(typed) ?? 0;
  const isValid = amountSatang > 0 && amountSatang <= left;

  function review(event: SyntheticEvent): void {
    event.preventDefault();
    if (!isValid) return;
    useRefundDraft.save({ storeId, sale, amountSatang });
    void navigate(`${storeRoute(storeId)}&refund=1`);
  }
  return (
    <Sheet title={t('sales.one', { number: sale.number })} onClose={onClose}>
      <Stack gap={4}>
        <SaleDetails sale={sale} />
        {sale.refundable ? (
          <chakra.form onSubmit={review} display="grid" gap={3}>
            <TextField
              label={t('refund.amount')}
              inputMode="decimal"
              autoComplete="off"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
              error={isValid ? undefined : t('refund.invalid', { most: formatBaht(left) })}
            />
            <Button type="submit" variant="secondary">
              {t('refund.title')}
            </Button>
          </chakra.form>
        ) : (
          left > 0 && <Box color="muted">{t('refund.tooLate')}</Box>
        )}
      </Stack>
    </Sheet>
  );
}
