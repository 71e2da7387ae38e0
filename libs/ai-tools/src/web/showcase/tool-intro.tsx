import { Box } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { Button, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { PictureTool } from '../../contract';
import { usePictureT } from '../pictures/texts';
import { changeOptions, type PictureDraft } from '../pictures/use-draft';
import { BeforeAfter } from './before-after';
import { useShowcase } from './use-showcase';

/** What a tool shows until it has a picture to work on. */
export function ToolIntro({ tool, draft }: { tool: PictureTool; draft: PictureDraft }): ReactNode {
  const t = usePictureT();
  const language = useLanguage();
  const showcase = useShowcase(tool);
  const words = tool.prompt && (showcase?.example?.prompt ?? tool.sample)?.[language];

  function tryIt(prompt: string): void {
    draft.setPrompt(prompt);
    changeOptions(tool, showcase?.example?.options ?? {});
  }

  return (
    <Panel p={0} overflow="hidden">
      <Box position="relative">
        <BeforeAfter showcase={showcase} isLarge />
        {/* It never overwrites what has been typed. */}
        {words && !draft.prompt && (
          <Button
            variant="accent"
            position="absolute"
            right={2}
            bottom={2}
            minH="tap"
            rounded="full"
            textStyle="small"
            onClick={() => tryIt(words)}
          >
            {t('pair.try')}
          </Button>
        )}
      </Box>
      {tool.model && (
        <Box px={4} py={2} textStyle="small" color="muted">
          {t('pair.model', { model: tool.model })}
        </Box>
      )}
    </Panel>
  );
}
