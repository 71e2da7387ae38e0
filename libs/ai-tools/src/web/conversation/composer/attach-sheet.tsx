import { Box, Stack } from '@chakra-ui/react';
import { DOCUMENT_LIMITS } from '@krapao/media/contract';
import { DOCUMENT_ACCEPTS, GalleryPicker, UploadOverlay } from '@krapao/media/web';
import { formatHundredths } from '@krapao/thai';
import { Button, ListRow, Sheet, showToast } from '@krapao/ui';
import {
  AudioLines,
  Camera,
  FileText,
  Film,
  ImagePlus,
  Images,
  type LucideIcon,
} from 'lucide-react';
import { type ComponentProps, type ReactNode, useRef, useState } from 'react';
import {
  AI_AUDIO,
  AI_PDF,
  AI_PICTURE,
  AI_VIDEO,
  aiErrors,
  audioTool,
  CHAT_INPUTS,
  documentTool,
  visionTool,
  type Tool,
} from '../../../contract';
import { Problem } from '../../job/order-problem';
import { useT } from '../../texts';
import { Thumbnail } from '../../threads/thumbnail';
import { iconOfFile } from '../file-icon';
import { listedAs, ratesIn } from '../question';
import { useChatT } from '../texts';
import type { Talk } from '../use-conversation';
import { useAttach } from './use-attach';
import type { FilesDraft } from './use-files';

const MAX_PICTURES = CHAT_INPUTS.find(({ purpose }) => purpose === AI_PICTURE)?.max ?? 1;

const DOCUMENTS = [
  { purpose: AI_PDF, icon: FileText, tool: documentTool, rate: 'page' },
  { purpose: AI_AUDIO, icon: AudioLines, tool: audioTool, rate: 'minute' },
  { purpose: AI_VIDEO, icon: Film, tool: visionTool, rate: 'second' },
];

interface FileRowProps extends Pick<ComponentProps<'input'>, 'accept' | 'capture' | 'multiple'> {
  icon: LucideIcon;
  title: string;
  subtitle?: string;
  onFiles(files: File[]): void;
}

function FileRow({ icon, title, subtitle, onFiles, ...choosing }: FileRowProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={input}
        hidden
        type="file"
        {...choosing}
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          // So that the same file can be chosen again.
          target.value = '';
        }}
      />
      <ListRow
        icon={icon}
        title={title}
        subtitle={subtitle}
        onClick={() => input.current?.click()}
      />
    </>
  );
}

interface AttachSheetProps {
  talk: Talk;
  draft: FilesDraft;
  onClose(): void;
}

/** Each kind of file with its rate. A kind whose tool is closed to the member is left out. */
export function AttachSheet({ talk, draft, onClose }: AttachSheetProps): ReactNode {
  const t = useChatT();
  const toolsT = useT();
  const [inGallery, setInGallery] = useState(false);
  const attaching = useAttach((files, isAll) => {
    draft.setPicked([...draft.picked, ...files]);
    if (isAll) onClose();
  });
  const tools = talk.tools ?? [];
  const isOpen = ({ id }: Tool): boolean => listedAs(tools, id)?.barred === null;
  const priceOf = ({ id }: Tool, rate: string): string =>
    formatHundredths(ratesIn(tools, id)[rate] ?? 0);
  const barred = DOCUMENTS.map(({ tool }) => listedAs(tools, tool.id)?.barred).find(Boolean);
  const putAside = (talk.thread.data?.files ?? []).filter(
    ({ id }) => !draft.files.some((file) => file.id === id),
  );

  function addPictures(files: Blob[]): void {
    if (draft.picked.filter(({ picture }) => picture).length + files.length <= MAX_PICTURES)
      attaching.start(AI_PICTURE, files);
    else showToast('warning', t('attach.tooMany', { max: MAX_PICTURES }));
  }

  if (inGallery)
    return (
      <GalleryPicker
        open
        onClose={() => setInGallery(false)}
        onPicked={(one) => addPictures([one])}
      />
    );
  return (
    <Sheet title={t('attach.title')} onClose={onClose}>
      <Stack gap={2}>
        {barred && <Problem error={aiErrors.refusal(barred)} />}
        {attaching.error !== undefined && <Problem error={attaching.error} />}
        {attaching.retry && <Button onClick={attaching.retry}>{t('attach.retry')}</Button>}
        <Box>
          {isOpen(visionTool) && (
            <>
              <FileRow
                icon={Camera}
                title={t('attach.camera')}
                subtitle={t('attach.pictureRate', {
                  price: priceOf(visionTool, 'picture'),
                  max: MAX_PICTURES,
                })}
                accept="image/*"
                capture="environment"
                onFiles={addPictures}
              />
              <FileRow
                icon={ImagePlus}
                title={t('attach.phone')}
                accept="image/*,.heic,.heif"
                multiple
                onFiles={addPictures}
              />
              <ListRow
                icon={Images}
                title={t('attach.gallery')}
                onClick={() => setInGallery(true)}
              />
            </>
          )}
          {DOCUMENTS.filter(({ tool }) => isOpen(tool)).map(({ purpose, icon, tool, rate }) => (
            <FileRow
              key={purpose.name}
              icon={icon}
              title={t(`attach.${purpose.kind}`)}
              subtitle={t(`attach.${purpose.kind}Rate`, {
                ...DOCUMENT_LIMITS[purpose.kind],
                price: priceOf(tool, rate),
              })}
              accept={DOCUMENT_ACCEPTS[purpose.kind]}
              onFiles={(files) => attaching.start(purpose, files)}
            />
          ))}
        </Box>
        {putAside.length > 0 && (
          <Box>
            <Box as="h3" textStyle="strong">
              {t('attach.earlier')}
            </Box>
            {putAside.map((file) => (
              <ListRow
                key={file.id}
                icon={iconOfFile(file)}
                title={file.name || toolsT('files.picture')}
                end={file.picture && <Thumbnail path={file.picture.thumbnail} />}
                onClick={() => {
                  draft.reread(file);
                  onClose();
                }}
              />
            ))}
          </Box>
        )}
      </Stack>
      {attaching.percent !== undefined && (
        <UploadOverlay percent={attaching.percent} onCancel={attaching.cancel} />
      )}
    </Sheet>
  );
}
