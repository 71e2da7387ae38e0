import { Box, Flex } from '@chakra-ui/react';
import { Button, Screen } from '@krapao/ui';
import { Maximize, RotateCw } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { ReactCrop, type PercentCrop } from 'react-image-crop';
import 'react-image-crop/dist/ReactCrop.css';
import { useT } from '../../texts';
import { reducedTo, turned, wholeOf } from '../canvas/photo';
import { PhotoCanvas } from '../canvas/photo-canvas';
import { Tile } from '../tile';
import { onDraft, type EditorProps } from './editor';

const HANDLES = ['nw', 'n', 'ne', 'e', 'se', 's', 'sw', 'w'];
const SMALLEST_PX = 48;
const LOOK = {
  '& .ReactCrop__crop-selection': { animation: 'none !important' },
  '& .ReactCrop__drag-handle': { bg: '{colors.secondary} !important', rounded: 'full' },
};

function Cropping({ photo, rule, framing, editor, onChange, onDone }: EditorProps): ReactNode {
  const t = useT();
  const [dragged, setDragged] = useState<PercentCrop>();
  // On a slow phone the finger lifts before its last move has been rendered.
  const latest = useRef(dragged);
  const whole = wholeOf(photo);
  const across = whole.width / 100;
  const down = whole.height / 100;
  const { from } = framing;
  const crop = dragged ?? {
    unit: '%',
    x: from.x / across,
    y: from.y / down,
    width: from.width / across,
    height: from.height / down,
  };
  const labels = Object.fromEntries([
    ['cropArea', t('crop.area')],
    ...HANDLES.map((handle, index) => [
      `${handle}DragHandle`,
      t('crop.handle', { number: index + 1 }),
    ]),
  ]);

  function settle({ x, y, width, height }: PercentCrop): void {
    setDragged((latest.current = undefined));
    if (width === 0 || height === 0) return;
    onChange({
      ...photo,
      crop: { x: x * across, y: y * down, width: width * across, height: height * down },
    });
  }
  const footer = (
    <Flex gap={2}>
      <Tile icon={RotateCw} label={t('photo.turn')} onClick={() => onChange(turned(photo))} />
      <Tile
        icon={Maximize}
        label={t('crop.reset')}
        onClick={() => onChange({ ...photo, crop: undefined })}
      />
      <Button flex="1" onClick={onDone}>
        {t('photo.done')}
      </Button>
    </Flex>
  );
  return (
    <Screen title={t('crop.title')} footer={footer}>
      <Flex
        direction="column"
        flex="1"
        align="center"
        justify="center"
        gap={5}
        m={-4}
        px={6}
        bg="ink"
        css={LOOK}
      >
        <ReactCrop
          crop={crop}
          aspect={'exactly' in rule ? framing.width / framing.height : undefined}
          minWidth={SMALLEST_PX}
          minHeight={SMALLEST_PX}
          ariaLabels={labels}
          keepSelection
          ruleOfThirds
          style={{ width: `min(100%, (100dvh - 240px) * ${across / down})` }}
          onChange={(_, percent) => setDragged((latest.current = percent))}
          onComplete={(_, percent) => settle(latest.current ?? percent)}
        >
          <PhotoCanvas
            photo={photo}
            editor={editor}
            framing={reducedTo(1024, { ...whole, from: whole })}
            aria-label={t('photo.yours')}
            style={{ aspectRatio: across / down }}
          />
        </ReactCrop>
        <Box role="status" color="surface" textStyle="small">
          {t('photo.size', { width: framing.width, height: framing.height })}
        </Box>
      </Flex>
    </Screen>
  );
}

export const CropEditor = onDraft(Cropping);
