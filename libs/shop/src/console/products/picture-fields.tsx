import { Box, chakra, Flex } from '@chakra-ui/react';
import { useSurroundingForm } from '@krapao/form';
import { filePath } from '@krapao/media/contract';
import { PicturePicker, useFileUrl } from '@krapao/media/web';
import { SmallButton } from '@krapao/staff/console';
import { Skeleton } from '@krapao/ui';
import { Suspense, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { PRODUCT_LIMITS, PRODUCT_PICTURE } from '../../contract/staff-catalogue';
import { useT } from '../texts';
import type { ProductValues } from './product-values';

export function PictureFields(): ReactNode {
  const t = useT();
  const fileUrl = useFileUrl();
  const { control, setValue, getValues } = useSurroundingForm<ProductValues>();
  const ids = useWatch({ control, name: 'pictureIds' });
  const without = (id: string): string[] => getValues('pictureIds').filter((one) => one !== id);
  return (
    <Flex gap={4} wrap="wrap" align="start">
      {ids.map((id, index) => (
        <div key={id}>
          <chakra.img
            src={fileUrl(filePath(id, 'thumbnail'))}
            alt={t('product.picture', { number: index + 1 })}
            boxSize="160px"
            objectFit="cover"
            rounded="control"
          />
          <SmallButton
            variant="plain"
            color="danger"
            onClick={() => setValue('pictureIds', without(id))}
          >
            {t('remove')}
          </SmallButton>
          {index > 0 && (
            <SmallButton
              variant="plain"
              onClick={() => setValue('pictureIds', [id, ...without(id)])}
            >
              {t('product.makeCover')}
            </SmallButton>
          )}
        </div>
      ))}
      {ids.length < PRODUCT_LIMITS.pictures && (
        <Box w="260px" maxW="full">
          <Suspense fallback={<Skeleton h={12} />}>
            <PicturePicker
              purpose={PRODUCT_PICTURE}
              onUploaded={({ id }) => setValue('pictureIds', [...without(id), id])}
            />
          </Suspense>
        </Box>
      )}
    </Flex>
  );
}
