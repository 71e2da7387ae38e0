import { Box, Flex, Stack } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import {
  Button,
  Chips,
  IconButton,
  Loaded,
  Notice,
  Panel,
  Screen,
  shareText,
  showToast,
  Skeleton,
  Spread,
  usePermanentLink,
  useSharing,
} from '@krapao/ui';
import { Share2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { getProduct, getStorefront, type Product } from '../../contract/catalogue';
import { shopErrors } from '../../contract/errors';
import { MAX_QUANTITY } from '../../contract/fields';
import { Stepper } from '../parts/stepper';
import { ToTheShop } from '../parts/to-the-shop';
import { useIdParam } from '../parts/use-id';
import { addToCart, useCart } from '../store';
import { useT } from '../texts';
import { CartLink } from './cart-link';
import { Cashback } from './cashback';
import { Price } from './price';
import { ProductPictures } from './product-pictures';
import { useBotLink } from './use-bot-link';

function Offer({ product }: { product: Product }): ReactNode {
  const t = useT();
  const storefront = useCall(getStorefront, {}).data;
  const language = useLanguage();
  const { variants, warning } = product;
  const name = product.name[language];
  const [chosen, setChosen] = useState(variants.find(({ stock }) => stock > 0)?.id);
  const [wanted, setWanted] = useState(1);
  const {
    id: variantId = 0,
    priceSatang = 0,
    formerSatang,
    stock = 0,
  } = variants.find(({ id }) => id === chosen) ?? variants[0] ?? {};
  const inCart = useCart(
    ({ lines }) => lines.find((line) => line.variantId === variantId)?.quantity ?? 0,
  );
  const room = Math.min(stock, MAX_QUANTITY) - inCart;
  const quantity = Math.max(1, Math.min(wanted, room));

  function add(): void {
    if (addToCart({ variantId, quantity, seenSatang: priceSatang }))
      showToast('success', t('product.added'));
    else showToast('warning', t('product.cartFull'));
  }

  const link = usePermanentLink(`/product?id=${product.id}`);
  const tell = useSharing();

  const footer = (
    <Flex gap={3} align="center">
      <Stepper name={name} value={quantity} min={1} max={room} onChange={setWanted} />
      <Button flex="1" px={2} disabled={room < 1} onClick={add}>
        {t(stock === 0 ? 'soldOut' : 'product.add')}
      </Button>
    </Flex>
  );
  return (
    <Screen title={t('product.title')} back="/products" action={<CartLink />} footer={footer}>
      <ProductPictures ids={product.pictureIds} name={name} />
      <Stack gap={0}>
        <Flex justify="space-between" align="center" gap={2}>
          <Box as="h2" textStyle="title" minW={0}>
            {name}
          </Box>
          <IconButton
            icon={Share2}
            label={t('product.share')}
            disabled={!link}
            onClick={() => tell(shareText(`${name}\n${link}`))}
          />
        </Flex>
        <Spread alignItems="end">
          <Price
            satang={priceSatang}
            formerSatang={formerSatang}
            points={storefront?.points}
            large
          />
          <Box textStyle="small" color={stock === 0 ? 'danger' : 'muted'} textAlign="end">
            {stock === 0 ? t('soldOut') : t('product.stock', { stock })}
            {inCart > 0 && <div>{t('product.inCart', { inCart })}</div>}
          </Box>
        </Spread>
      </Stack>
      {variants.some((variant) => variant.name[language]) && (
        <Chips
          label={t('product.option')}
          options={variants.map((one, index) => ({
            value: one.id,
            label: one.name[language] || String(index + 1),
          }))}
          value={variantId}
          onChange={setChosen}
        />
      )}
      <Cashback goodsSatang={priceSatang * quantity} />
      {product.description[language] && (
        <Panel whiteSpace="pre-line">{product.description[language]}</Panel>
      )}
      <Notice tone="warning">{warning?.[language]}</Notice>
    </Screen>
  );
}

export function ProductScreen(): ReactNode {
  const t = useT();
  useBotLink();
  const id = useIdParam();
  const query = useCall(getProduct, { id: id ?? 0 }, { enabled: id !== undefined });
  const isGone = !id || shopErrors.is(query.error, 'product_not_found');
  if (query.data && !isGone) return <Offer key={id} product={query.data} />;
  return (
    <Screen title={t('product.title')} back="/products" action={<CartLink />}>
      {isGone ? (
        <ToTheShop drawing="empty" title={t('product.gone')} />
      ) : (
        <Loaded query={query} skeleton={<Skeleton h="420px" />}>
          {() => null}
        </Loaded>
      )}
    </Screen>
  );
}
