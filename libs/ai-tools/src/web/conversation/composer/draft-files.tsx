import { Box, chakra, Flex } from '@chakra-ui/react';
import { useFileUrl } from '@krapao/media/web';
import { IconButton } from '@krapao/ui';
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ShownFile } from '../../../contract';
import { useT } from '../../texts';
import { iconOfFile } from '../file-icon';
import { useChatT } from '../texts';
import type { FilesDraft } from './use-files';

function FileChip({ file, onRemove }: { file: ShownFile; onRemove(): void }): ReactNode {
  const t = useT();
  const fileUrl = useFileUrl();
  // A link to a private picture lasts minutes, and a draft longer.
  const [deadLink, setDeadLink] = useState<string>();
  const thumbnail = file.picture?.thumbnail;
  const name = file.name || t('files.picture');
  const Icon = iconOfFile(file);
  return (
    <Flex as="li" align="center" flexShrink={0} bg="page" rounded="control" overflow="hidden">
      {thumbnail && thumbnail !== deadLink ? (
        <chakra.img
          src={fileUrl(thumbnail)}
          alt={name}
          boxSize="tap"
          objectFit="cover"
          onError={() => setDeadLink(thumbnail)}
        />
      ) : (
        <Flex align="center" gap={2} pl={3} textStyle="small">
          <Icon size={18} aria-hidden />
          <Box maxW="8rem" truncate>
            {name}
          </Box>
        </Flex>
      )}
      <IconButton icon={X} label={t('files.remove', { name })} color="muted" onClick={onRemove} />
    </Flex>
  );
}

/** What the next question will read, and pay for. */
export function DraftFiles({ draft }: { draft: FilesDraft }): ReactNode {
  const t = useChatT();
  const { files, picked } = draft;
  if (files.length === 0) return null;
  return (
    <Box>
      <Flex
        as="ul"
        aria-label={t('attach.list')}
        gap={2}
        mx={-4}
        px={4}
        overflowX="auto"
        scrollbarWidth="none"
      >
        {files.toReversed().map((file) => (
          <FileChip key={file.id} file={file} onRemove={() => draft.remove(file)} />
        ))}
      </Flex>
      {files.length > picked.length && (
        <Box mt={1} textStyle="tiny" color="muted">
          {t('attach.carried')}
        </Box>
      )}
    </Box>
  );
}
