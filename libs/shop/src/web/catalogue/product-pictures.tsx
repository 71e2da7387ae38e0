import { Box, chakra, Flex } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { ProductPicture } from '../parts/product-picture';
import { useT } from '../texts';

export function ProductPictures({
  ids,
  name,
}: {
  ids: readonly string[];
  name: string;
}): ReactNode {
  const t = useT();
  const [shown, setShown] = useState(0);
  return (
    <Box mx={-4} mt={-4} position="relative">
      <ProductPicture id={ids[shown]} variant="full" alt={name} />
      {ids.length > 1 && (
        <Flex position="absolute" bottom={0} insetX={0} gap={2} p={3} overflowX="auto">
          {ids.map((id, index) => (
            <chakra.button
              key={id}
              type="button"
              aria-label={t('product.picture', { number: index + 1 })}
              aria-pressed={index === shown}
              onClick={() => setShown(index)}
              flexShrink={0}
              rounded="16px"
              borderWidth="2px"
              borderColor={index === shown ? 'primary' : 'surface'}
            >
              <ProductPicture id={id} size={12} />
            </chakra.button>
          ))}
        </Flex>
      )}
    </Box>
  );
}
