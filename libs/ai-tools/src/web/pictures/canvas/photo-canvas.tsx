import { Box, chakra, useToken, type BoxProps } from '@chakra-ui/react';
import { useLayoutEffect, useRef, type ReactNode, type RefObject } from 'react';
import type { Framing, PictureEditor } from '../../../contract';
import { drawMarks, drawPhoto, penOf } from './draw';
import type { Photo } from './photo';

const Layer = chakra('canvas', {
  base: { position: 'absolute', inset: 0, boxSize: 'full', objectFit: 'contain' },
});

// Its edge shows even on a photo of its own colour.
const SEE_THROUGH = { opacity: 0.7, filter: 'drop-shadow(0 0 1px {colors.ink})' };

/** The colour of a mask, or of a sketch's ink. */
export function useInk(editor: PictureEditor | undefined): string {
  return useToken('colors', editor === 'mask' ? 'secondary' : 'ink').join();
}

interface PhotoCanvasProps extends BoxProps {
  photo: Photo;
  framing: Framing;
  editor?: PictureEditor;
  marksRef?: RefObject<HTMLCanvasElement | null>;
}

/** A framed photo under its marks, as large as fits the box. */
export function PhotoCanvas({
  photo,
  framing,
  editor,
  marksRef,
  ...box
}: PhotoCanvasProps): ReactNode {
  const below = useRef<HTMLCanvasElement>(null);
  const own = useRef<HTMLCanvasElement>(null);
  const above = marksRef ?? own;
  const ink = useInk(editor);
  // A stroke changes only the marks, and the photo is slow to draw.
  const drawn = useRef<{ pixels: HTMLCanvasElement; view: string }>(undefined);
  useLayoutEffect(() => {
    const { pixels } = photo;
    const view = JSON.stringify([photo.turns, framing]);
    if (below.current && (drawn.current?.pixels !== pixels || drawn.current.view !== view))
      drawPhoto(penOf(below.current), photo, framing);
    drawn.current = { pixels, view };
    if (above.current) drawMarks(penOf(above.current), photo, framing, ink);
  });
  const size = { htmlWidth: framing.width, htmlHeight: framing.height };
  return (
    <Box role="img" position="relative" {...box}>
      <Layer ref={below} {...size} />
      <Layer ref={above} {...size} {...(editor === 'mask' && SEE_THROUGH)} />
    </Box>
  );
}
