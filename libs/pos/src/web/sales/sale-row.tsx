import { Box } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { formatTime } from '@krapao/thai';
import { ListRow } from '@krapao/ui';
import { Coins, CreditCard } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Sale } from '../../contract/sales';
import { useT } from '../texts';
import { useSaleAmount } from './use-sale-amount';

export function SaleRow({ sale, onOpen }: { sale: Sale; onOpen(): void }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { amountSatang, refundedSatang, source } = sale;
  const amountOf = useSaleAmount(sale);
  const isWhole = refundedSatang === amountSatang;
  const end = (
    <Box as="span" textAlign="end">
      <Box as="span" display="block" textStyle="figure" color={isWhole ? 'muted' : 'success'}>
        +{amountOf(amountSatang)}
      </Box>
      {refundedSatang > 0 && (
        <Box as="span" display="block" textStyle="tiny" color="warning">
          {t(isWhole ? 'sales.refunded' : 'sales.partlyRefunded')}
        </Box>
      )}
    </Box>
  );
  return (
    <ListRow
      icon={source === 'card' ? CreditCard : Coins}
      title={sale.payer[language]}
      subtitle={`${formatTime(sale.at, language)} · ${sale.note || t(`source.${source}`)}`}
      end={end}
      onClick={onOpen}
    />
  );
}
