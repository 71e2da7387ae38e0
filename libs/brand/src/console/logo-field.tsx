import { Box, Stack } from '@chakra-ui/react';
import { useSurroundingForm } from '@krapao/form';
import { filePath } from '@krapao/media/contract';
import { PicturePicker, useFileUrl } from '@krapao/media/web';
import { Button, Skeleton } from '@krapao/ui';
import { Suspense, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { LOGO_UPLOAD } from '../contract';
import { useT } from './texts';
import type { BrandValues } from './values';

/** The address of the logo that saving would put in force, if it is an uploaded one. */
export function useChosenLogo(saved: string | null): string | undefined {
  const fileUrl = useFileUrl();
  const { control } = useSurroundingForm<BrandValues>();
  const fileId = useWatch({ control, name: 'logoFileId' });
  if (fileId) return fileUrl(filePath(fileId, 'full'));
  return fileId === null ? undefined : (saved ?? undefined);
}

export function LogoField({ saved }: { saved: string | null }): ReactNode {
  const t = useT();
  const { setValue } = useSurroundingForm<BrandValues>();
  const choose = (fileId: string | null): void =>
    setValue('logoFileId', fileId, { shouldDirty: true });
  return (
    <Stack gap={2}>
      <Box textStyle="strong">{t('logo.title')}</Box>
      <Box textStyle="small" color="muted">
        {t('logo.hint')}
      </Box>
      <Suspense fallback={<Skeleton h={12} />}>
        <PicturePicker purpose={LOGO_UPLOAD} onUploaded={({ id }) => choose(id)} />
      </Suspense>
      {useChosenLogo(saved) && (
        <Button variant="plain" onClick={() => choose(null)}>
          {t('logo.remove')}
        </Button>
      )}
    </Stack>
  );
}
