import { Box, Flex, Stack } from '@chakra-ui/react';
import { IconDisc } from '@krapao/ui';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Picture, Purpose, Turn } from '../contract';
import { GuidedPicker } from './guided-picker';
import { useT } from './texts';

const ARROWS = { left: ArrowLeft, right: ArrowRight, up: ArrowUp, down: ArrowDown };

interface HeadTurnsProps {
  turns: readonly Turn[];
  purpose: Purpose;
  /** For a purpose that is uploaded by pass. */
  pass?: string;
  /** Given the photos' ids, in the order of the turns. If it fails, the last is taken again. */
  onTaken(frames: string[]): Promise<unknown>;
}

/** Takes a live photo of each turn of the head. */
export function HeadTurns({ turns, purpose, pass, onTaken }: HeadTurnsProps): ReactNode {
  const t = useT();
  const [taken, setTaken] = useState<string[]>([]);
  const turn = turns[taken.length] ?? 'left';

  async function add({ id }: Picture): Promise<void> {
    const frames = [...taken, id];
    if (frames.length < turns.length) setTaken(frames);
    else await onTaken(frames);
  }

  return (
    <Stack gap={3}>
      <Flex role="status" align="center" gap={3}>
        <IconDisc large icon={ARROWS[turn]} />
        <div>
          <Box textStyle="heading">{t(`turns.${turn}`)}</Box>
          <Box textStyle="small" color="muted">
            {t('turns.count', { current: taken.length + 1, total: turns.length })}
          </Box>
        </div>
      </Flex>
      <GuidedPicker series purpose={purpose} pass={pass} guide="face" onUploaded={add} />
    </Stack>
  );
}
