import { Grid } from '@chakra-ui/react';
import { ButtonLink } from '@krapao/ui';
import { ReceiptText, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from './texts';

export function BillsWidget(): ReactNode {
  const t = useT();
  return (
    <Grid templateColumns="1fr 1fr" gap={3}>
      <ButtonLink to="/mobile_top_up" variant="secondary" px={2}>
        <Smartphone size={20} aria-hidden />
        {t('mobile.short')}
      </ButtonLink>
      <ButtonLink to="/bills" variant="secondary" px={2}>
        <ReceiptText size={20} aria-hidden />
        {t('bills.title')}
      </ButtonLink>
    </Grid>
  );
}
