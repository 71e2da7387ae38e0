import { Box, Flex } from '@chakra-ui/react';
import { Button } from '@krapao/ui';
import { type PointerEvent, type ReactNode, useState } from 'react';
import { asKept, type Framing, MAX_EXTENSION, type ToolOptions } from '../../../contract';
import { Shape } from '../../fields/shape';
import { useT } from '../../texts';
import { type Photo, reducedTo } from '../canvas/photo';
import { PhotoCanvas } from '../canvas/photo-canvas';

const EDGES = [
  { side: 'left', x: -1, y: 0 },
  { side: 'right', x: 1, y: 0 },
  { side: 'up', x: 0, y: -1 },
  { side: 'down', x: 0, y: 1 },
] as const;
type Edge = (typeof EDGES)[number];
const SHAPES = [
  [1, 1],
  [4, 5],
  [9, 16],
  [16, 9],
] as const;
const STRIPES =
  'repeating-linear-gradient(45deg, {colors.primarySoft} 0 8px, {colors.surface} 8px 16px)';

const allowed = (pixels: number): number =>
  Math.min(MAX_EXTENSION, Math.max(0, 8 * Math.round(pixels / 8)));

interface FrameEditorProps {
  photo: Photo;
  framing: Framing;
  options: ToolOptions;
  onOptions(changed: ToolOptions): void;
}

/** The new frame around a picture. Its edges drag, and the tool's sliders do the same by keyboard. */
export function FrameEditor({ photo, framing, options, onOptions }: FrameEditorProps): ReactNode {
  const t = useT();
  const [drag, setDrag] = useState<{
    x: number;
    y: number;
    from: number;
    span: number;
    stagePx: number;
  }>();
  const [left = 0, right = 0, up = 0, down = 0] = EDGES.map(({ side }) => Number(options[side]));
  const width = framing.width + left + right;
  const height = framing.height + up + down;
  // The picture's pixels that the square stage spans. It holds still under a finger, while the frame fits.
  const span = Math.max(drag?.span ?? 0, Math.max(width, height) * (drag ? 1.1 : 1.25));
  const share = (part: number, of: number): string => `${(100 * part) / of}%`;

  function grab(
    { side }: Edge,
    { currentTarget, pointerId, clientX: x, clientY: y }: PointerEvent,
  ): void {
    currentTarget.setPointerCapture(pointerId);
    const stagePx = currentTarget.closest('[data-stage]')?.clientWidth ?? 1;
    setDrag({ x, y, from: Number(options[side]), span, stagePx });
  }
  function pull({ side, x, y }: Edge, { clientX, clientY }: PointerEvent): void {
    if (!drag) return;
    const outward = (clientX - drag.x) * x + (clientY - drag.y) * y;
    // Twice, since the frame stays centred.
    onOptions({ [side]: allowed(drag.from + (2 * outward * drag.span) / drag.stagePx) });
  }
  function shapeAs(ratio: number): void {
    const across = allowed((framing.height * ratio - framing.width) / 2);
    const along = allowed((framing.width / ratio - framing.height) / 2);
    onOptions({ left: across, right: across, up: along, down: along });
  }

  return (
    <>
      <Flex data-stage aspectRatio={1} align="center" justify="center" bg="page" rounded="control">
        <Box
          position="relative"
          bgImage={STRIPES}
          outline="2px dashed {colors.primary}"
          style={{ width: share(width, span), height: share(height, span) }}
        >
          <PhotoCanvas
            photo={photo}
            framing={reducedTo(720, framing)}
            aria-label={t('photo.yours')}
            position="absolute"
            style={{
              left: share(left, width),
              top: share(up, height),
              width: share(framing.width, width),
              height: share(framing.height, height),
            }}
          />
          {EDGES.map((edge) => (
            <Flex
              key={edge.side}
              data-edge={edge.side}
              position="absolute"
              boxSize="tap"
              align="center"
              justify="center"
              touchAction="none"
              cursor="grab"
              style={{
                left: share(edge.x + 1, 2),
                top: share(edge.y + 1, 2),
                translate: '-50% -50%',
              }}
              onPointerDown={(event) => grab(edge, event)}
              onPointerMove={(event) => pull(edge, event)}
              onLostPointerCapture={() => setDrag(undefined)}
            >
              <Box
                w={edge.x ? 3 : 8}
                h={edge.x ? 8 : 3}
                bg="primary"
                rounded="full"
                border="2px solid {colors.surface}"
              />
            </Flex>
          ))}
        </Box>
      </Flex>
      <Box textStyle="small" color="muted" textAlign="center">
        {t('frame.size', { ...asKept({ width, height }) })}
      </Box>
      <Flex role="group" aria-label={t('frame.shapes')} gap={2}>
        {SHAPES.map(([across, along]) => (
          <Button
            key={across / along}
            variant="secondary"
            flex="1"
            flexDirection="column"
            gap={0}
            px={0}
            py={1}
            textStyle="small"
            onClick={() => shapeAs(across / along)}
          >
            <Flex as="span" h={8} align="center">
              <Shape ratio={across / along} side={28} />
            </Flex>
            {across}:{along}
          </Button>
        ))}
      </Flex>
    </>
  );
}
