import { Box } from '@chakra-ui/react';
import { ButtonLink } from '@krapao/ui';
import { ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCart } from '../store';
import { useT } from '../texts';

export function CartLink(): ReactNode {
  const t = useT();
  const total = useCart(({ lines }) => lines.reduce((sum, { quantity }) => sum + quantity, 0));
  return (
    <ButtonLink
      to="/checkout"
      variant="plain"
      color="surface"
      w="tap"
      position="relative"
      aria-label={t('cart.link', { total })}
    >
      <ShoppingCart aria-hidden />
      {total > 0 && (
        <Box
          position="absolute"
          top={0}
          right={0}
          minW={5}
          px={1}
          rounded="full"
          bg="secondary"
          color="ink"
          textStyle="tiny"
          textAlign="center"
        >
          {total}
        </Box>
      )}
    </ButtonLink>
  );
}
