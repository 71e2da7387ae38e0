import { Flex } from '@chakra-ui/react';
import { useAppConfig } from '@krapao/frame';
import { EmptyState } from '@krapao/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useT } from '../texts';
import { watchDevTools } from './watch-dev-tools';

const MESSAGE = 'Dev tool detected, Stop Loading';

/** A deterrent against members being talked into pasting code. It protects nothing by itself. */
export function DevToolsOverlay(): ReactNode {
  const t = useT();
  const { blockDevTools } = useAppConfig();
  const [open, setOpen] = useState(false);
  useEffect(() => (blockDevTools ? watchDevTools(setOpen) : undefined), [blockDevTools]);

  if (!open) return null;
  return createPortal(
    <Flex
      role="alertdialog"
      aria-modal
      aria-label={MESSAGE}
      position="fixed"
      inset={0}
      zIndex="blocker"
      align="center"
      justify="center"
      bg="page"
    >
      <EmptyState drawing="locked" title={MESSAGE} text={t('closeDevTools')} />
    </Flex>,
    document.body,
  );
}
