import { Box, Flex } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { IconButton } from '../controls/button';
import { Entrance } from '../motion/entrance';
import { useT } from '../texts';
import { useModal } from './use-modal';

// The second half of a double tap would land on whatever has risen under the thumb.
const DEAF_MS = 350;

interface SheetProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/**
 * A dialog that rises from the bottom. Render it to open it. The phone's Back closes it, and so does
 * a tap outside, until something has been typed in it.
 */
export function Sheet({ title, onClose, children }: SheetProps): ReactNode {
  const t = useT();
  const dialog = useModal(onClose);

  const [holdsInput, setHoldsInput] = useState(false);
  const [listening, setListening] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setListening(true), DEAF_MS);
    return () => clearTimeout(timer);
  }, []);

  return createPortal(
    <Flex
      position="fixed"
      inset={0}
      zIndex="sheet"
      align={{ base: 'flex-end', md: 'center' }}
      justify="center"
    >
      <Box
        position="absolute"
        inset={0}
        bg="scrim"
        data-scrim
        onClick={holdsInput ? undefined : onClose}
      />
      <Box position="relative" w="full" maxW="column">
        <Entrance kind="rise">
          <Box
            ref={dialog}
            role="dialog"
            aria-modal
            aria-label={title}
            tabIndex={-1}
            onInput={() => setHoldsInput(true)}
            onKeyDown={({ key }) => key === 'Escape' && onClose()}
            maxH="94dvh"
            overflowY="auto"
            overscrollBehavior="contain"
            px={4}
            pb="calc({spacing.5} + {spacing.safeBottom})"
            bg="surface"
            roundedTop="24px"
            roundedBottom={{ md: '24px' }}
            outline="none"
          >
            <Flex align="center" justify="space-between" minH={16}>
              <Box as="h2" textStyle="title">
                {title}
              </Box>
              <IconButton icon={X} label={t('close')} color="muted" mr={-2} onClick={onClose} />
            </Flex>
            {children}
          </Box>
        </Entrance>
      </Box>
      {!listening && <Box position="absolute" inset={0} />}
    </Flex>,
    document.body,
  );
}
