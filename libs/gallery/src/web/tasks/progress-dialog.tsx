import { Box, Flex, Stack } from '@chakra-ui/react';
import { ProgressBar } from '@krapao/media/web';
import { Spread, useModal } from '@krapao/ui';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useT } from '../texts';

interface ProgressDialogProps {
  title: string;
  step: string;
  note: string;
  done: number;
  total: number;
}

/** Unlike a sheet, it cannot be dismissed. */
export function ProgressDialog({ title, step, note, done, total }: ProgressDialogProps): ReactNode {
  const t = useT();
  const dialog = useModal();

  return createPortal(
    <Flex
      position="fixed"
      inset={0}
      zIndex="sheet"
      align="center"
      justify="center"
      p={6}
      bg="scrim"
    >
      <Stack
        ref={dialog}
        role="dialog"
        aria-modal
        aria-label={title}
        tabIndex={-1}
        w="full"
        maxW="22rem"
        gap={3}
        p={5}
        bg="surface"
        rounded="panel"
        outline="none"
      >
        <Box as="h2" textStyle="title">
          {title}
        </Box>
        <Spread>
          {step}
          <Box textStyle="figure">{t('progress', { done, total })}</Box>
        </Spread>
        <ProgressBar label={step} percent={Math.floor((100 * done) / total) || 0} />
        <Box textStyle="small" color="muted">
          {note}
        </Box>
      </Stack>
    </Flex>,
    document.body,
  );
}
