import { Box } from '@chakra-ui/react';
import { TextField } from '@krapao/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useT } from '../texts';

export function AmountField(props: Omit<ComponentProps<typeof TextField>, 'label'>): ReactNode {
  const t = useT();
  return (
    <TextField
      label={t('transfer.amount')}
      placeholder="0.00"
      inputMode="decimal"
      autoComplete="off"
      textStyle="amount"
      py={1}
      end={
        <Box pr={4} color="muted" flexShrink={0}>
          {t('transfer.baht')}
        </Box>
      }
      {...props}
    />
  );
}
