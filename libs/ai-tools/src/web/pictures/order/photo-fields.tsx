import { Box, Flex } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { IconButton, Notice, Panel } from '@krapao/ui';
import { Brush, Crop, Pencil, RotateCw, Upload, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { ANY_SHAPE, type Framing, type PictureTool } from '../../../contract';
import { useT } from '../../texts';
import { blankPage, layerOf } from '../canvas/open-photo';
import { framingOf, reducedTo, turned, wholeOf, type Photo } from '../canvas/photo';
import { PhotoCanvas } from '../canvas/photo-canvas';
import { FrameEditor } from '../editors/frame-editor';
import { Tile } from '../tile';
import { beginWith, changeOptions, changePhotos, type PictureDraft } from '../use-draft';
import { PhotoPicker, PhotoTile } from './photo-picker';
import { useMisfit } from './use-lacking';

import { EnlargedSize } from './enlarged-size';

const PREVIEW_SIDE = 720;

function PhotoPanel({
  title,
  onRemove,
  children,
}: {
  title: string;
  onRemove?(): void;
  children: ReactNode;
}): ReactNode {
  const t = useT();
  return (
    <Panel
      as="section"
      aria-label={title}
      display="flex"
      flexDirection="column"
      gap={2}
      p={3}
      pt={1}
    >
      <Flex align="center" justify="space-between" minH="tap" mb={-2} pl={1}>
        <Box as="h2" textStyle="strong">
          {title}
        </Box>
        {onRemove && (
          <IconButton icon={X} label={t('photo.remove')} color="muted" mr={-2} onClick={onRemove} />
        )}
      </Flex>
      {children}
    </Panel>
  );
}

/** What fitting did to the photo, beyond the member's own crop. */
function fittingOf(photo: Photo, { from, width }: Framing): 'cropped' | 'resized' | 'size' {
  const area = photo.crop ?? wholeOf(photo);
  if (area.width - from.width + area.height - from.height > 8) return 'cropped';
  return Math.abs(width - from.width) > 1 ? 'resized' : 'size';
}

interface FieldProps {
  tool: PictureTool;
  draft: PictureDraft;
}

export function SourceField({
  tool,
  draft,
  onEdit,
}: FieldProps & { onEdit(step: 'brush' | 'crop'): void }): ReactNode {
  const t = useT();
  const misfit = useMisfit();
  const { source: photo, options } = draft;
  if (!tool.source) return null;
  const { editor, selfie, optional, sizes, enlarged } = tool.source;
  const title = t(optional ? 'photo.optional' : 'photo.yours');
  const change = (source?: Photo): void => changePhotos(tool, { source });

  function begin(source: Photo): void {
    beginWith(tool, source);
    if (source.isBlank) onEdit('brush');
  }
  if (!photo) {
    return (
      <PhotoPanel title={title}>
        <PhotoPicker selfie={selfie} onPhoto={begin}>
          {editor === 'sketch' && (
            <Tile icon={Pencil} label={t('photo.draw')} onClick={() => begin(blankPage())} />
          )}
        </PhotoPicker>
      </PhotoPanel>
    );
  }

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

export function ReferenceField({ tool, draft: { reference: photo } }: FieldProps): ReactNode {
  const language = useLanguage();
  const title = tool.reference?.label[language] ?? '';
  const change = (reference?: Photo): void => changePhotos(tool, { reference });
  return (
    <PhotoPanel title={title} onRemove={photo && (() => change())}>
      {photo ? (
        <PhotoCanvas
          photo={photo}
          framing={reducedTo(PREVIEW_SIDE, framingOf(photo, ANY_SHAPE))}
          aria-label={title}
          h="140px"
        />
      ) : (
        <PhotoPicker onPhoto={change} />
      )}
    </PhotoPanel>
  );
}
