import { Box, Flex, Stack } from '@chakra-ui/react';
import { request, useAction } from '@krapao/api-client';
import type { Picture } from '@krapao/media/contract';
import { GuidedPicker } from '@krapao/media/web';
import type { CallOutput } from '@krapao/protocol';
import { Button, IconDisc, Notice, Panel, Sheet, showError } from '@krapao/ui';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, ScanFace } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { beginFaceCheck, FACE_FRAME, type FaceStanding, finishFaceCheck } from '../../contract';
import { useT } from '../texts';

const ARROWS = { left: ArrowLeft, right: ArrowRight, up: ArrowUp, down: ArrowDown };

function Turns({
  checkId,
  turns,
  onDone,
}: CallOutput<typeof beginFaceCheck> & { onDone(): void }): ReactNode {
  const t = useT();
  const [taken, setTaken] = useState<string[]>([]);
  const turn = turns[taken.length] ?? 'left';

  async function add({ id }: Picture): Promise<void> {
    const frames = [...taken, id];
    if (frames.length < turns.length) return setTaken(frames);
    // A check that ran out of time can only be begun again.
    await request(finishFaceCheck, { checkId, frames }).catch(showError);
    onDone();
  }

  return (
    <Stack gap={3}>
      <Flex role="status" align="center" gap={3}>
        <IconDisc large icon={ARROWS[turn]} />
        <div>
          <Box textStyle="heading">{t(`face.turns.${turn}`)}</Box>
          <Box textStyle="small" color="muted">
            {t('face.count', { current: taken.length + 1, total: turns.length })}
          </Box>
        </div>
      </Flex>
      <GuidedPicker series purpose={FACE_FRAME} guide="face" onUploaded={add} />
    </Stack>
  );
}

/** Says where the member's face check stands, and takes one. `why` is what needs it. */
export function FaceCheck({ standing, why }: { standing: FaceStanding; why: string }): ReactNode {
  const t = useT();
  const begin = useAction(beginFaceCheck);
  if (standing === 'passed') return <Notice tone="success">{t('face.passed')}</Notice>;
  return (
    <Panel display="grid" gap={3}>
      <Box>{standing === 'none' ? why : t(`face.${standing}`)}</Box>
      <Button variant="secondary" onClick={() => begin.mutateAsync({}).catch(showError)}>
        <ScanFace size={20} aria-hidden />
        {t(standing === 'none' ? 'face.start' : 'face.again')}
      </Button>
      {begin.data && (
        <Sheet title={t('face.title')} onClose={begin.reset}>
          <Turns {...begin.data} onDone={begin.reset} />
        </Sheet>
      )}
    </Panel>
  );
}
