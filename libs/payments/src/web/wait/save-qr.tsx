import { Box, chakra } from '@chakra-ui/react';
import { Button, drawQr, Sheet } from '@krapao/ui';
import { ImageDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useT } from '../texts';

/** The bank's app is on this same phone, and reads the QR from a saved picture. */
export function SaveQr({ value, caption }: { value: string; caption: string }): ReactNode {
  const t = useT();
  const [picture, setPicture] = useState<string>();
  return (
    <>
      <Button onClick={() => setPicture(drawQr(value, caption))}>
        <ImageDown size={20} aria-hidden />
        {t('wait.save')}
      </Button>
      {picture && (
        <Sheet title={t('wait.save')} onClose={() => setPicture(undefined)}>
          <Box mb={3} color="muted">
            {t('wait.hold')}
          </Box>
          <chakra.img
            src={picture}
            alt={caption}
            mx="auto"
            w="280px"
            rounded="control"
            shadow="raised"
          />
        </Sheet>
      )}
    </>
  );
}
