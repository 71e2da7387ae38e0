import { Box, Stack } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { Badge, Columns, Link, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { ProductCard } from '../../contract';
import { ProductPicture } from '../parts/product-picture';
import { useT } from '../texts';
import { Price, type PriceProps } from './price';

const IN_VIEW = 4;
// A card that is out of sight is neither laid out nor given its picture.
const LATER = { contentVisibility: 'auto', containIntrinsicHeight: 'auto 250px' } as const;

export function ProductGrid({
  products,
  points,
}: Pick<PriceProps, 'points'> & { products: readonly ProductCard[] }): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <Columns count={2} gap={3}>
      {products.map(({ id, name, pictureId, priceSatang, formerSatang, inStock }, index) => (
        <Panel
          key={id}
          asChild
          p={0}
          overflow="hidden"
          position="relative"
          display="flex"
          flexDirection="column"
          style={index < IN_VIEW ? undefined : LATER}
        >
          <Link to={`/product?id=${id}`}>
            <ProductPicture id={pictureId} eager={index < IN_VIEW} />
            <Stack flex="1" gap={1} p={3} justify="space-between">
              <Box textStyle="small" lineClamp={2}>
                {name[language]}
              </Box>
              <Price satang={priceSatang} formerSatang={formerSatang} points={points} />
            </Stack>
            <Box position="absolute" top={2} left={2}>
              {!inStock && <Badge tone="danger">{t('soldOut')}</Badge>}
            </Box>
          </Link>
        </Panel>
      ))}
    </Columns>
  );
}
