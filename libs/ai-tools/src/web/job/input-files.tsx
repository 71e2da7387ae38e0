import { Box, chakra, Flex, Stack } from '@chakra-ui/react';
import { DocumentPicker, PicturePicker, useFileUrl } from '@krapao/media/web';
import { IconButton, IconDisc, Panel } from '@krapao/ui';
import { AudioLines, FileText, Film, ImageIcon, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ShownFile, Tool } from '../../contract';
import { useT } from '../texts';

const clockOf = (milliseconds: number): string => {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
};

function FileRow({ file, onRemove }: { file: ShownFile; onRemove?(): void }): ReactNode {
  const t = useT();
  const fileUrl = useFileUrl();
  const { picture, document } = file;
  // A link to a private picture lasts minutes, and a draft longer.
  const [isLinkDead, setIsLinkDead] = useState(false);
  const name = file.name || t('files.picture');
  const icon = picture
    ? ImageIcon
    : document?.pages
      ? FileText
      : document?.type.startsWith('video/')
        ? Film
        : AudioLines;
  return (
    <Flex align="center" gap={3}>
      {picture && !isLinkDead ? (
        <chakra.img
          src={fileUrl(picture.thumbnail)}
          alt=""
          onError={() => setIsLinkDead(true)}
          boxSize={14}
          objectFit="cover"
          rounded="control"
        />
      ) : (
        <IconDisc icon={icon} />
      )}
      <Box flex="1" minW={0}>
        <Box truncate>{name}</Box>
        <Box textStyle="small" color="muted">
          {picture && `${picture.width} × ${picture.height}`}
          {document &&
            (document.pages
              ? t('files.pages', { count: document.pages })
              : clockOf(document.milliseconds ?? 0))}
        </Box>
      </Box>
      {onRemove && (
        <IconButton icon={X} label={t('files.remove', { name })} color="muted" onClick={onRemove} />
      )}
    </Flex>
  );
}

interface InputFilesProps {
  tool: Tool;
  files: ShownFile[];
  /** Without it they are a thread's, and stay as they are. */
  onChange?(files: ShownFile[]): void;
}

export function InputFiles({ tool, files, onChange }: InputFilesProps): ReactNode {
  const add = (file: ShownFile): void => onChange?.([...files, file]);
  const offered = (onChange ? (tool.inputs ?? []) : []).filter(
    ({ purpose, max }) =>
      files.length < max && files.every(({ document }) => Boolean(document) === 'kind' in purpose),
  );
  if (files.length + offered.length === 0) return null;
  return (
    <Panel>
      <Stack gap={2}>
        {files.map((file) => (
          <FileRow
            key={file.id}
            file={file}
            onRemove={onChange && (() => onChange(files.filter((kept) => kept !== file)))}
          />
        ))}
        {offered.map(({ purpose }) =>
          'kind' in purpose ? (
            <DocumentPicker
              key={purpose.name}
              purpose={purpose}
              onUploaded={(document, name) =>
                add({ id: document.id, name: name.slice(0, 255), document })
              }
            />
          ) : (
            <PicturePicker
              key={purpose.name}
              purpose={purpose}
              camera="environment"
              onUploaded={(picture) => add({ id: picture.id, name: '', picture })}
            />
          ),
        )}
      </Stack>
    </Panel>
  );
}
