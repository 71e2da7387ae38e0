import { chakra, Flex } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { useHold } from '@krapao/media/web';
import { formatDateTime } from '@krapao/thai';
import { Check } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { Item } from '../../contract';
import { useT } from '../texts';
import { Thumbnail } from '../thumbnail';

const LONG_PRESS_MS = 450;

interface TileProps {
  item: Item;
  /** Undefined unless the member is selecting. */
  selected?: boolean;
  onClick(): void;
  onLongPress(): void;
}

export function Tile({ item, selected, onClick, onLongPress }: TileProps): ReactNode {
  const t = useT();
  const time = formatDateTime(item.takenAt, useLanguage());
  const wasHeld = useRef(false);
  const { handlers } = useHold(LONG_PRESS_MS, () => {
    wasHeld.current = true;
    onLongPress();
  });
  return (
    <chakra.button
      type="button"
      aria-label={t(item.thumbnail ? 'photoAt' : 'videoAt', { time })}
      aria-pressed={selected}
      {...handlers}
      onPointerDownCapture={() => (wasHeld.current = false)}
      // Lifting the finger after a long press is no tap. A key's click has no `detail`.
      onClick={({ detail }) => !(wasHeld.current && detail) && onClick()}
      userSelect="none"
      position="relative"
      overflow="hidden"
      cursor="pointer"
      transition="transform 0.1s"
      _pressed={{ transform: 'scale(0.84)', rounded: '12px' }}
    >
      <Thumbnail item={item} />
      {selected !== undefined && (
        <Flex
          as="span"
          position="absolute"
          top={1.5}
          left={1.5}
          boxSize={7}
          align="center"
          justify="center"
          rounded="full"
          borderWidth="2px"
          borderColor="surface"
          color="surface"
          bg={selected ? 'primary' : 'scrim'}
        >
          {selected && <Check size={16} strokeWidth={3} aria-hidden />}
        </Flex>
      )}
    </chakra.button>
  );
}
