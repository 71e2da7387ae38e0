import { Box, Flex, Stack } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { formatBaht } from '@krapao/thai';
import { Badge, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { OrderView } from '../../contract';
import { ProductPicture } from '../parts/product-picture';
import { Totals } from '../parts/totals';
import { useT } from '../texts';

const RETURN_TONES = { requested: 'warning', approved: 'success', rejected: 'danger' } as const;

export function OrderItems({ order }: { order: OrderView }): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <Panel>
      <Stack gap={3}>
        {order.lines.map(({ variantId, pictureId, name, quantity, unitSatang, returned }) => (
          <Flex key={variantId} gap={3}>
            <ProductPicture id={pictureId} size={14} />
            <Box minW={0}>
              {name[language]}
              <Box textStyle="small" color="muted">
                {quantity} × {formatBaht(unitSatang)}
                {returned > 0 && ` · ${t('return.returned', { returned })}`}
              </Box>
            </Box>
          </Flex>
        ))}
        <Totals of={order} />
      </Stack>
    </Panel>
  );
}

export function OrderReturns({ order: { returns, lines } }: { order: OrderView }): ReactNode {
  const t = useT();
  const language = useLanguage();
  return returns.map(({ id, status, items, reason, answer }) => (
    <Panel key={id}>
      <Stack gap={1} align="start">
        <Badge tone={RETURN_TONES[status]}>{t(`return.status.${status}`)}</Badge>
        {items.map(({ variantId, quantity }) => (
          <div key={variantId}>
            {quantity} × {lines.find((line) => line.variantId === variantId)?.name[language]}
          </div>
        ))}
        <Box textStyle="small" color="muted" maxW="full">
          {reason}
        </Box>
        {answer && t('return.answer', { answer })}
      </Stack>
    </Panel>
  ));
}
