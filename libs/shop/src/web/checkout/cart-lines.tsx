import { Box, Flex, Stack } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { formatBaht } from '@krapao/thai';
import { IconButton, Link, Notice, Panel, Spread } from '@krapao/ui';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Quote } from '../../contract';
import { MAX_QUANTITY } from '../../contract/fields';
import { ProductPicture } from '../parts/product-picture';
import { Stepper } from '../parts/stepper';
import { setQuantity, useCart } from '../store';
import { useT } from '../texts';

function Line({ line }: { line: Quote['lines'][number] }): ReactNode {
  const t = useT();
  const { variantId, unitSatang, stock } = line;
  const name = line.name[useLanguage()];
  const own = useCart(({ lines }) => lines.find((one) => one.variantId === variantId));
  if (!own) return null;
  const prices = { before: formatBaht(own.seenSatang), now: formatBaht(unitSatang) };
  return (
    <Stack gap={2}>
      <Flex gap={3}>
        <ProductPicture id={line.pictureId} size={16} />
        <Box flex="1" minW={0}>
          <Spread>
            <Link to={`/product?id=${line.productId}`}>{name}</Link>
            <Box textStyle="figure">{formatBaht(unitSatang * own.quantity)}</Box>
          </Spread>
          <Spread mt={1}>
            <Stepper
              name={name}
              value={own.quantity}
              min={1}
              max={Math.min(stock, MAX_QUANTITY)}
              onChange={(quantity) => setQuantity(variantId, quantity)}
            />
            <IconButton
              icon={Trash2}
              label={t('cart.remove', { name })}
              color="muted"
              onClick={() => setQuantity(variantId, 0)}
            />
          </Spread>
        </Box>
      </Flex>
      <Notice tone="warning">{own.seenSatang !== unitSatang && t('cart.repriced', prices)}</Notice>
      <Notice tone="danger">
        {stock < own.quantity && (stock ? t('cart.short', { stock }) : t('cart.gone'))}
      </Notice>
    </Stack>
  );
}

export function CartLines({ quote }: { quote: Quote }): ReactNode {
  return (
    <Panel>
      <Stack gap={4}>
        {quote.lines.map((line) => (
          <Line key={line.variantId} line={line} />
        ))}
      </Stack>
    </Panel>
  );
}
