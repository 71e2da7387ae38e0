import { Flex, Stack } from '@chakra-ui/react';
import { Button } from '@krapao/ui';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { ProgressBar } from './progress-bar';
import { useT } from './texts';

/** Like the loading overlay, it fades in late, so that a quick upload never flickers. */
export function UploadOverlay(props: { percent: number; onCancel(): void }): ReactNode {
  const { percent, onCancel } = props;
  const t = useT();
  return createPortal(
    <Flex
      position="fixed"
      inset={0}
      zIndex="loading"
      align="center"
      justify="center"
      bg="veil"
      animation="fade-in 0.2s 0.15s backwards"
    >
      <Stack
        as="section"
        aria-label={t('uploading')}
        w="16rem"
        gap={3}
        p={4}
        pb={2}
        bg="surface"
        rounded="panel"
        borderWidth="1px"
        borderColor="line"
      >
        <Flex justify="space-between" textStyle="strong" aria-hidden>
          <span>{t('uploading')}</span>
          <span>{percent}%</span>
        </Flex>
        <ProgressBar label={t('uploading')} percent={percent} />
        <Button variant="plain" onClick={onCancel}>
          {t('cancel')}
        </Button>
      </Stack>
    </Flex>,
    document.body,
  );
}
