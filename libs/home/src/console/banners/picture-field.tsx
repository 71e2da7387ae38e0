import { chakra, Grid, Stack } from '@chakra-ui/react';
import { useSurroundingForm } from '@krapao/form';
import { filePath } from '@krapao/media/contract';
import { PicturePicker, useFileUrl } from '@krapao/media/web';
import { Button, Drawing, SelectField, Skeleton } from '@krapao/ui';
import { Suspense, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { BANNER_PICTURES, BANNER_UPLOAD, type ScheduledBanner } from '../../contract';
import { useT } from '../texts';

export function PictureField(): ReactNode {
  const t = useT();
  const fileUrl = useFileUrl();
  const form = useSurroundingForm<ScheduledBanner>();
  const { control, setValue } = form;
  const [drawing, fileId] = useWatch({ control, name: ['picture', 'fileId'] });

  return (
    <Stack gap={2}>
      <Grid templateColumns="1fr auto" gap={3} alignItems={fileId ? 'center' : 'end'}>
        {fileId ? (
          <>
            <Button variant="plain" onClick={() => setValue('fileId', null)}>
              {t('banners.useDrawing')}
            </Button>
            <chakra.img
              src={fileUrl(filePath(fileId, 'thumbnail'))}
              alt={t('banners.uploaded')}
              w="96px"
              h="72px"
              objectFit="cover"
              rounded="control"
            />
          </>
        ) : (
          <>
            <SelectField label={t('banners.picture')} {...form.field('picture')}>
              {BANNER_PICTURES.map((name) => (
                <option key={name} value={name}>
                  {t(`banners.pictures.${name}`)}
                </option>
              ))}
            </SelectField>
            <Drawing name={drawing} width={96} />
          </>
        )}
      </Grid>
      <Suspense fallback={<Skeleton h={12} />}>
        <PicturePicker purpose={BANNER_UPLOAD} onUploaded={({ id }) => setValue('fileId', id)} />
      </Suspense>
    </Stack>
  );
}
