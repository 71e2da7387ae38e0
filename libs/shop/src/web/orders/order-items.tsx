import { Box, Flex, Stack } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { formatBaht } from '@krapao/thai';
import { Badge, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import { stateOfReturn, type OrderView } from '../../contract';
import { ProductPicture } from '../parts/product-picture';
import { Totals } from '../parts/totals';
import { useT } from '../texts';

const RETURN_TONES = {
  requested: 'warning',
  approved: 'success',
  partial: 'warning',
  rejected: 'danger',
} as const;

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

function OrderReturn({
  order,
  asked,
}: {
  order: OrderView;
  asked: OrderView['returns'][number];
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { items, reason, answer, worthSatang, shortSatang } = asked;
  const state = stateOfReturn(asked);
  return (
    <Panel>
      <Stack gap={1} align="start" overflowWrap="anywhere">
        <Badge tone={RETURN_TONES[state]}>{t(`return.status.${state}`)}</Badge>
        {items.map(({ variantId, quantity }) => (
          <div key={variantId}>
            {quantity} × {order.lines.find((line) => line.variantId === variantId)?.name[language]}
          </div>
        ))}
        <Box textStyle="small" color="muted" maxW="full">
          {reason}
        </Box>
        {state === 'requested' && (
          <p>{t('return.sendTo', { address: order.returnTo, id: order.id })}</p>
        )}
        {state === 'partial' && worthSatang !== null && (
          <p>
            {t('return.partOf', {
              amount: formatBaht(worthSatang - shortSatang),
              worth: formatBaht(worthSatang),
            })}
          </p>
        )}
        {answer && <p>{t('return.answer', { answer })}</p>}
      </Stack>
    </Panel>
  );
}

export function OrderReturns({ order }: { order: OrderView }): ReactNode {
  return order.returns.map((asked) => <OrderReturn key={asked.id} order={order} asked={asked} />);
}
