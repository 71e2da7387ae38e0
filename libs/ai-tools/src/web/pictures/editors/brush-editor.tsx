import { Box, chakra, Flex } from '@chakra-ui/react';
import { Button, IconButton, Screen } from '@krapao/ui';
import {
  Brush as BrushIcon,
  Contrast,
  Eraser,
  Hand,
  RotateCw,
  Trash2,
  Undo2,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import {
  TransformComponent,
  TransformWrapper,
  type ReactZoomPanPinchContentRef,
} from 'react-zoom-pan-pinch';
import { useT } from '../../texts';
import { turned, type Mark } from '../canvas/photo';
import { PhotoCanvas, useInk } from '../canvas/photo-canvas';
import { Tile } from '../tile';
import { onDraft, type EditorProps } from './editor';
import { useStrokes } from './use-strokes';

const MODES = [
  { mode: 'brush', icon: BrushIcon },
  { mode: 'eraser', icon: Eraser },
  { mode: 'move', icon: Hand },
] as const;
const FILL = { position: 'absolute', inset: 0, width: '100%', height: '100%' } as const;

/** The mask brush and the sketch pad. */
function Brushing({ photo, framing, editor, onChange, onDone }: EditorProps): ReactNode {
  const t = useT();
  const isMask = editor === 'mask';
  const [mode, setMode] = useState<(typeof MODES)[number]['mode']>('brush');
  const [sizes, setSizes] = useState({ brush: isMask ? 32 : 4, eraser: 24 });
  const kind = mode === 'eraser' ? mode : 'brush';
  const size = sizes[kind];
  const colour = useInk(editor);
  const canvas = useRef<HTMLCanvasElement>(null);
  const zoom = useRef<ReactZoomPanPinchContentRef>(null);
  const add = (mark: Mark): void => onChange({ ...photo, marks: [...photo.marks, mark] });
  const strokes = useStrokes(canvas, { photo, framing }, { kind, size, colour }, add);
  const isUnmarked = photo.marks.length === 0;
  const title = t(isMask ? 'brush.mask' : 'brush.sketch');

  const actions = (
    <>
      <IconButton
        icon={Trash2}
        label={t('brush.clear')}
        color="surface"
        disabled={isUnmarked}
        onClick={() => add({ kind: 'clear' })}
      />
      <IconButton
        icon={Undo2}
        label={t('brush.undo')}
        color="surface"
        disabled={isUnmarked}
        onClick={() => onChange({ ...photo, marks: photo.marks.slice(0, -1) })}
      />
    </>
  );
  const footer = (
    <>
      <Flex gap={1}>
        {MODES.map((one) => (
          <Tile
            key={one.mode}
            icon={one.icon}
            label={t(`brush.${one.mode}`)}
            isOn={mode === one.mode}
            onClick={() => setMode(one.mode)}
          />
        ))}
        <Tile icon={RotateCw} label={t('photo.turn')} onClick={() => onChange(turned(photo))} />
        {isMask && (
          <Tile icon={Contrast} label={t('brush.invert')} onClick={() => add({ kind: 'invert' })} />
        )}
      </Flex>
      <Flex align="center" gap={3}>
        <Flex boxSize={12} flexShrink={0} align="center" justify="center">
          <Box
            rounded="full"
            borderWidth="1px"
            borderColor="ink"
            style={{ width: size, height: size, background: kind === 'brush' ? colour : 'none' }}
          />
        </Flex>
        <chakra.input
          type="range"
          aria-label={t('brush.size')}
          min={2}
          max={48}
          value={size}
          flex="1"
          minW={0}
          h="tap"
          accentColor="primary"
          onChange={({ target }) => setSizes({ ...sizes, [kind]: Number(target.value) })}
        />
        <Button onClick={onDone}>{t('photo.done')}</Button>
      </Flex>
    </>
  );
  return (
    <Screen title={title} action={actions} footer={footer}>
      <Flex direction="column" flex="1" m={-4} bg="ink" color="surface" userSelect="none">
        <Box position="relative" flex="1" minH="200px" touchAction="none">
          <TransformWrapper
            ref={zoom}
            maxScale={8}
            disablePadding
            doubleClick={{ disabled: true }}
            panning={{ disabled: mode !== 'move' }}
            pinch={{ allowPanning: true }}
          >
            <TransformComponent wrapperStyle={FILL} contentStyle={FILL}>
              <PhotoCanvas
                photo={photo}
                framing={framing}
                editor={editor}
                marksRef={canvas}
                aria-label={title}
                boxSize="full"
                cursor={mode === 'move' ? 'grab' : 'crosshair'}
                {...(mode !== 'move' && strokes)}
              />
            </TransformComponent>
          </TransformWrapper>
        </Box>
        <Flex align="center" pl={4} pr={1}>
          <Box flex="1" textStyle="tiny">
            {t('brush.hint')}
          </Box>
          <IconButton
            icon={ZoomOut}
            label={t('brush.zoomOut')}
            color="surface"
            onClick={() => void zoom.current?.zoomOut(1)}
          />
          <IconButton
            icon={ZoomIn}
            label={t('brush.zoomIn')}
            color="surface"
            onClick={() => void zoom.current?.zoomIn(1)}
          />
        </Flex>
      </Flex>
    </Screen>
  );
}

export const BrushEditor = onDraft(Brushing);
