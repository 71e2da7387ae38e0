import { Box, chakra, Flex, Grid } from '@chakra-ui/react';
import { lazyScreen } from '@krapao/frame';
import type { Picture } from '@krapao/media/contract';
import { HoldToSave, saveFile, useFileUrl } from '@krapao/media/web';
import { Notice, useNavigate } from '@krapao/ui';
import { Download, Expand, WandSparkles } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import type { PictureTool, ShownFile, ShownJob } from '../../../contract';
import { useT } from '../../texts';
import { Tile } from '../tile';
import { ResultVersions } from '../versions/version-strip';
import { Compare, Shown } from './compare';

type SheetProps = { picture: Picture; onClose(): void };

const ZoomSheet = lazyScreen<'ZoomSheet', SheetProps>(() => import('./zoom-sheet'), 'ZoomSheet');

interface ResultsProps {
  tool: PictureTool;
  job: ShownJob;
  source: Picture | undefined;
  /** The thread's earlier jobs have the same versions behind them, and leave them out. */
  isLatest: boolean;
}

function Thumbnails({
  files,
  chosen,
  onChoose,
}: {
  files: ShownFile[];
  chosen: ShownFile;
  onChoose(id: string): void;
}): ReactNode {
  const t = useT();
  const fileUrl = useFileUrl();
  // Captioned pictures are there to be compared, so they are larger.
  const columns = chosen.name ? 2 : 4;
  return (
    <Grid templateColumns={`repeat(${columns}, minmax(0, 1fr))`} gap={2}>
      {files.map(({ id, name, picture }, index) => (
        <chakra.button
          key={id}
          type="button"
          aria-pressed={id === chosen.id}
          cursor="pointer"
          onClick={() => onChoose(id)}
        >
          <chakra.img
            src={fileUrl(picture?.thumbnail ?? '')}
            alt={t('result.picture', { number: index + 1 })}
            w="full"
            aspectRatio={1}
            objectFit="cover"
            rounded="control"
            border="3px solid"
            borderColor={id === chosen.id ? 'primary' : 'transparent'}
          />
          <Box as="span" textStyle="small">
            {name}
          </Box>
        </chakra.button>
      ))}
    </Grid>
  );
}

/** What one job made, and what can be done with it. */
export function Results({
  tool,
  job: { results, missing },
  source,
  isLatest,
}: ResultsProps): ReactNode {
  const navigate = useNavigate();
  const t = useT();
  const fileUrl = useFileUrl();
  const [chosenId, setChosenId] = useState<string>();
  const [isZoomed, setIsZoomed] = useState(false);
  const file = results.find(({ id }) => id === chosenId) ?? results[0];
  if (!file) return <Notice tone="brand">{t('result.deleted')}</Notice>;
  const { picture } = file;
  const src = fileUrl(picture?.full ?? file.document?.path ?? '');
  // A clip is no version itself, so it shows those of the picture that it was made from.
  const latestId = (picture ?? source)?.id;
  return (
    <>
      {picture ? (
        <HoldToSave
          src={src}
          withoutButton
          w="full"
          mx="auto"
          rounded="control"
          overflow="hidden"
          style={{ maxWidth: `calc(56dvh * ${picture.width / picture.height})` }}
        >
          {tool.compares && source ? (
            <Compare before={source} after={picture} />
          ) : (
            <Shown picture={picture} alt={t('job.result')} />
          )}
        </HoldToSave>
      ) : (
        <chakra.video
          src={src}
          poster={source && fileUrl(source.thumbnail)}
          aria-label={t('result.clip')}
          controls
          loop
          playsInline
          preload="metadata"
          w="full"
          maxH="56dvh"
          bg="ink"
          rounded="control"
        />
      )}
      {results.length > 1 && <Thumbnails files={results} chosen={file} onChoose={setChosenId} />}
      {missing > 0 && <Notice tone="warning">{t('result.missing', { count: missing })}</Notice>}
      <Flex gap={2}>
        <Tile icon={Download} label={t('result.save')} isLeading onClick={() => saveFile(src)} />
        {picture && (
          <Tile
            icon={Expand}
            label={t('result.zoom')}
            isLeading
            onClick={() => setIsZoomed(true)}
          />
        )}
        {picture && (
          <Tile
            icon={WandSparkles}
            label={t('result.carry')}
            isLeading
            onClick={() => void navigate(`/ai/picture?id=${picture.id}`)}
          />
        )}
      </Flex>
      <Suspense>
        {isLatest && source && latestId && <ResultVersions pictureId={latestId} />}
      </Suspense>
      <Suspense>
        {picture && isZoomed && <ZoomSheet picture={picture} onClose={() => setIsZoomed(false)} />}
      </Suspense>
    </>
  );
}
