import { Box } from '@chakra-ui/react';
import { request, useAction } from '@krapao/api-client';
import { HeadTurns } from '@krapao/media/web';
import type { CallOutput } from '@krapao/protocol';
import { Button, Notice, Panel, Sheet, showError } from '@krapao/ui';
import { ScanFace } from 'lucide-react';
import type { ReactNode } from 'react';
import { beginFaceCheck, FACE_FRAME, type FaceStanding, finishFaceCheck } from '../../contract';
import { useT } from '../texts';

function Turns({
  checkId,
  turns,
  onDone,
}: CallOutput<typeof beginFaceCheck> & { onDone(): void }): ReactNode {
  async function finish(frames: string[]): Promise<void> {
    // A check that ran out of time can only be begun again.
    await request(finishFaceCheck, { checkId, frames }).catch(showError);
    onDone();
  }
  return <HeadTurns turns={turns} purpose={FACE_FRAME} onTaken={finish} />;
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
