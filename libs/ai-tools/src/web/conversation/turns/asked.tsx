import { Box, Flex, Stack } from '@chakra-ui/react';
import { lazyPart } from '@krapao/frame';
import { openExternal } from '@krapao/line';
import type { Picture } from '@krapao/media/contract';
import { useFileUrl } from '@krapao/media/web';
import { Button, IconButton, showError } from '@krapao/ui';
import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ShownFile, ShownJob } from '../../../contract';
import { useT } from '../../texts';
import { iconOfFile } from '../file-icon';
import { useChatT } from '../texts';
import { freshFile, TurnPicture } from './turn-picture';

const ZoomSheet = lazyPart(() => import('../../pictures/results/zoom-sheet'), 'ZoomSheet');

function Attachment({ jobId, file }: { jobId: string; file: ShownFile }): ReactNode {
  const t = useChatT();
  const name = useT()('files.picture');
  const fileUrl = useFileUrl();
  const [zoomed, setZoomed] = useState<Picture>();
  const Icon = iconOfFile(file);

  async function open(): Promise<void> {
    const { picture, document } = (await freshFile(jobId, file.id)) ?? {};
    if (document) openExternal(new URL(fileUrl(document.path), location.origin).href);
    setZoomed(picture);
  }

  return (
    <>
      <Button
        aria-label={t('attach.open', { name: file.name || name })}
        variant="secondary"
        maxW="full"
        px={file.picture ? 0 : 3}
        textStyle="small"
        fontWeight={400}
        onClick={() => open().catch(showError)}
      >
        {file.picture ? (
          <TurnPicture
            jobId={jobId}
            picture={file.picture}
            variant="thumbnail"
            alt=""
            boxSize={20}
            objectFit="cover"
          />
        ) : (
          <>
            <Icon size={20} aria-hidden />
            <Box as="span" truncate>
              {file.name}
            </Box>
          </>
        )}
      </Button>
      {zoomed && <ZoomSheet picture={zoomed} onClose={() => setZoomed(undefined)} />}
    </>
  );
}

/** A question, with all that went into its price. */
export function Asked({ job, onEdit }: { job: ShownJob; onEdit?(): void }): ReactNode {
  const t = useChatT();
  const aPicture = useT()('files.picture');
  const brought = job.files.filter(({ carried }) => !carried);
  const names = job.files
    .flatMap(({ carried, name }) => (carried ? name || aPicture : []))
    .join(', ');
  const notes = [
    job.options.webSearch && t('turn.searched'),
    names && t('attach.readAgain', { names }),
  ];
  return (
    <Stack gap={1} align="end">
      {brought.length > 0 && (
        <Flex gap={1} wrap="wrap" align="end" justify="end" maxW="85%">
          {brought.map((file) => (
            <Attachment key={file.id} jobId={job.id} file={file} />
          ))}
        </Flex>
      )}
      <Flex align="end" maxW="full">
        <IconButton
          icon={Pencil}
          label={t('turn.edit')}
          color="muted"
          visibility={onEdit ? undefined : 'hidden'}
          css={{ '& svg': { boxSize: 5 } }}
          onClick={onEdit}
        />
        <Box
          minW={0}
          px={4}
          py={2}
          bg="primarySoft"
          rounded="panel"
          roundedBottomRight="4px"
          whiteSpace="pre-wrap"
          overflowWrap="anywhere"
        >
          {job.prompt}
        </Box>
      </Flex>
      {notes.some(Boolean) && (
        <Box maxW="full" textStyle="tiny" color="muted" truncate>
          {notes.filter(Boolean).join(' · ')}
        </Box>
      )}
    </Stack>
  );
}
