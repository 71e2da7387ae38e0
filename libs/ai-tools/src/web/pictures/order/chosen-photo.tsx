import { Box, Flex } from '@chakra-ui/react';
import { Notice } from '@krapao/ui';
import { Brush, Crop, RotateCw, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { ANY_SHAPE, type Framing, type PictureTool, type ToolOptions } from '../../../contract';
import { useT } from '../../texts';
import { layerOf } from '../canvas/open-photo';
import { framingOf, type Photo, reducedTo, turned, wholeOf } from '../canvas/photo';
import { PhotoCanvas } from '../canvas/photo-canvas';
import { FrameEditor } from '../editors/frame-editor';
import { Tile } from '../tile';
import { changeOptions, changePhotos } from '../use-draft';
import { EnlargedSize } from './enlarged-size';
import { PhotoPanel } from './photo-panel';
import { PhotoTile } from './photo-picker';
import { useMisfit } from './use-lacking';

const PREVIEW_SIDE = 720;

/** What fitting did to the photo, beyond the member's own crop. */
function fittingOf(photo: Photo, { from, width }: Framing): 'cropped' | 'resized' | 'size' {
  const area = photo.crop ?? wholeOf(photo);
  if (area.width - from.width + area.height - from.height > 8) return 'cropped';
  return Math.abs(width - from.width) > 1 ? 'resized' : 'size';
}

export interface ChosenPhotoProps {
  tool: PictureTool;
  photo: Photo;
  options: ToolOptions;
  onEdit(step: 'brush' | 'crop'): void;
}

/** The photo as it will be sent, and the ways to change it. */
export function ChosenPhoto({ tool, photo, options, onEdit }: ChosenPhotoProps): ReactNode {
  const t = useT();
  const misfit = useMisfit();
  if (!tool.source) return null;
  const { editor, optional, sizes, enlarged } = tool.source;
  const title = t(optional ? 'photo.optional' : 'photo.yours');
  const change = (source?: Photo): void => changePhotos(tool, { source });
  const framing = framingOf(photo, sizes(options));
  const draws = editor === 'mask' || editor === 'sketch';
  const { width, height } = framing;
  return (
    <PhotoPanel title={title} onRemove={() => change()}>
      {editor === 'frame' ? (
        <FrameEditor
          photo={photo}
          framing={framing}
          options={options}
          onOptions={(sides) => changeOptions(tool, sides)}
        />
      ) : (
        <>
          <PhotoCanvas
            photo={photo}
            editor={editor}
            framing={reducedTo(PREVIEW_SIDE, framing)}
            aria-label={title}
            w="full"
            maxH="240px"
            bg="page"
            rounded="control"
            overflow="hidden"
            style={{ aspectRatio: width / height }}
            onClick={() => onEdit(draws ? 'brush' : 'crop')}
          />
          <Box textStyle="small" color="muted" textAlign="center">
            {t(`photo.${fittingOf(photo, framing)}`, { width, height })}
          </Box>
        </>
      )}
      {enlarged && (
        <EnlargedSize
          enlargement={enlarged(framing, options)}
          part={framing.from}
          shrunkBy={photo.shrunkBy}
        />
      )}
      <Notice tone="danger">{misfit(photo, sizes(options))}</Notice>
      <Flex gap={1}>
        {draws && (
          <Tile
            icon={Brush}
            label={t(editor === 'mask' ? 'photo.brush' : 'photo.draw')}
            isLeading={photo.marks.length === 0}
            onClick={() => onEdit('brush')}
          />
        )}
        <Tile icon={Crop} label={t('photo.crop')} onClick={() => onEdit('crop')} />
        <Tile icon={RotateCw} label={t('photo.turn')} onClick={() => change(turned(photo))} />
        {editor === 'mask' && (
          <PhotoTile
            icon={Upload}
            label={t('photo.maskFile')}
            onPhoto={(mask) =>
              change({ ...photo, marks: [...photo.marks, layerOf(mask, photo, framing)] })
            }
          />
        )}
      </Flex>
    </PhotoPanel>
  );
}

export function ReferencePreview({ photo, label }: { photo: Photo; label: string }): ReactNode {
  return (
    <PhotoCanvas
      photo={photo}
      framing={reducedTo(PREVIEW_SIDE, framingOf(photo, ANY_SHAPE))}
      aria-label={label}
      h="140px"
    />
  );
}
