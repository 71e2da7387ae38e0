import { request } from '@krapao/api-client';
import { HeadTurns } from '@krapao/media/web';
import type { CallOutput } from '@krapao/protocol';
import type { ReactNode } from 'react';
import { finishLiveness, LIVENESS_FRAME, type beginLiveness } from '../../contract';

export type Challenge = CallOutput<typeof beginLiveness>;

export function Turns({ pass, turns, onDone }: Challenge & { onDone(): unknown }): ReactNode {
  async function finish(frames: string[]): Promise<void> {
    await request(finishLiveness, { pass, frames });
    await onDone();
  }
  return <HeadTurns turns={turns} purpose={LIVENESS_FRAME} pass={pass} onTaken={finish} />;
}
