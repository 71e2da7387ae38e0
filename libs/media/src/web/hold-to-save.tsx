import { Box, Flex, Stack, type BoxProps } from '@chakra-ui/react';
import { IconButton, showToast } from '@krapao/ui';
import { Download } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { ProgressBar } from './progress-bar';
import { saveFile } from './save-file';
import { useT } from './texts';
import { useHold } from './use-hold';

const HOLD_MS = 2000;
// So that a tap shows no cue.
const CUE_FROM = 0.12;

interface HoldToSaveProps extends BoxProps {
  /** The stored file's address, from `useFileUrl`. Unless said, that of the picture inside. */
  src?: string;
  /** Where the screen has a button of its own that calls `saveFile`. */
  withoutButton?: boolean;
}

/** Saves the picture inside when it is held for two seconds, or by the button on its corner. */
export function HoldToSave({ src, withoutButton, children, ...box }: HoldToSaveProps): ReactNode {
  const t = useT();
  const frame = useRef<HTMLDivElement>(null);

  function save(): void {
    const address = src ?? frame.current?.querySelector<HTMLImageElement>('img, video')?.src;
    if (!address) return;
    saveFile(address);
    showToast('success', t('save.started'));
  }
  const { progress, handlers } = useHold(HOLD_MS, save);

  return (
    <Box ref={frame} position="relative" userSelect="none" {...box} {...handlers}>
      {children}
      {!withoutButton && (
        <IconButton
          icon={Download}
          label={t('save.button')}
          position="absolute"
          top={2}
          right={2}
          bg="scrim"
          color="surface"
          onPointerDown={(event) => event.stopPropagation()}
          onClick={save}
        />
      )}
      {progress > CUE_FROM && (
        <Flex position="absolute" inset={0} align="start" justify="center" pointerEvents="none">
          <Stack mt={16} gap={2} p={3} bg="surface" color="ink" rounded="control" shadow="raised">
            <Box textStyle="strong">{t('save.keepHolding')}</Box>
            <ProgressBar label={t('save.keepHolding')} percent={Math.round(progress * 100)} />
          </Stack>
        </Flex>
      )}
    </Box>
  );
}
