import { Box, Flex, Stack } from '@chakra-ui/react';
import { request } from '@krapao/api-client';
import type { Picture } from '@krapao/media/contract';
import { GuidedPicker } from '@krapao/media/web';
import type { CallOutput } from '@krapao/protocol';
import { IconDisc } from '@krapao/ui';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { finishLiveness, LIVENESS_FRAME, type beginLiveness } from '../../contract';
import { useT } from '../texts';

const ARROWS = { left: ArrowLeft, right: ArrowRight, up: ArrowUp, down: ArrowDown };

export type Challenge = CallOutput<typeof beginLiveness>;

export function Turns({ pass, turns, onDone }: Challenge & { onDone(): unknown }): ReactNode {
  const t = useT();
  const [taken, setTaken] = useState<string[]>([]);
  const turn = turns[taken.length] ?? 'left';

  async function add({ id }: Picture): Promise<void> {
    const frames = [...taken, id];
    if (frames.length < turns.length) return setTaken(frames);
    await request(finishLiveness, { pass, frames });
    await onDone();
  }

  return (
    <Stack gap={3}>
      <Flex role="status" align="center" gap={3}>
        <IconDisc large icon={ARROWS[turn]} />
        <div>
          <Box textStyle="heading">{t(`turns.${turn}`)}</Box>
          <Box textStyle="small" color="muted">
            {t('liveness.count', { current: taken.length + 1, total: turns.length })}
          </Box>
        </div>
      </Flex>
      <GuidedPicker series purpose={LIVENESS_FRAME} pass={pass} guide="face" onUploaded={add} />
    </Stack>
  );
}
