import { Flex } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { formatHundredths } from '@krapao/thai';
import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { getStorefront } from '../../contract/catalogue';
import { useT } from '../texts';

export function Cashback({ goodsSatang }: { goodsSatang: number }): ReactNode {
  const t = useT();
  const terms = useCall(getStorefront, {}).data?.points;
  const hundredths = terms
    ? Math.floor((goodsSatang * terms.cashbackBasisPoints) / (100 * terms.satangPerPoint))
    : 0;
  return (
    hundredths > 0 && (
      <Flex
        align="center"
        gap={2}
        px={3}
        py={2}
        rounded="control"
        bg="secondarySoft"
        color="warning"
        textStyle="small"
      >
        <Coins size={18} aria-hidden />
        {t('cashback', { points: formatHundredths(hundredths) })}
      </Flex>
    )
  );
}
