import { takeTurn, type Library } from '@krapao/media/server';
import sharp from 'sharp';
import { AI_MASK, AI_REFERENCE, AI_RESULT, AI_SOURCE, aiErrors } from '../../../contract';
import type { Engine, Task } from '../../pipeline/pipeline';
import type { Stability } from '../../providers/stability';
import { gather, PICTURES_BYTES } from './gather';
import { planCalls, type PlannedCall } from './plan-calls';
import { readPicture } from './read-picture';
import type { Translate } from './translate';

const USUAL_NAMES = { source: 'image', reference: 'reference' };

/** The provider would charge for changing nothing. */
async function requireMarked(mask: Blob): Promise<void> {
  const { channels } = await takeTurn(async () => sharp(await mask.arrayBuffer()).stats());
  if (!channels[0]?.max) throw aiErrors.refusal('mask_empty');
}

async function picturesFor(
  library: Library,
  task: Task,
  call: PlannedCall | undefined,
): Promise<Record<string, Blob>> {
  const names = call?.fileNames ?? USUAL_NAMES;
  const source = await readPicture(library, task, AI_SOURCE, call?.maxPixels);
  const mask = await readPicture(library, task, AI_MASK);
  const reference = await readPicture(library, task, AI_REFERENCE);
  if (mask) await requireMarked(mask);
  return {
    ...(source && { [names.source]: source }),
    ...(mask && { mask }),
    ...(reference && { [names.reference]: reference }),
  };
}

export function stabilityEngine(
  library: Library,
  translate: Translate,
  stability?: Stability,
): Engine {
  return {
    resultBytes: PICTURES_BYTES,
    barred: () => (stability ? null : 'unavailable'),
    async run(task) {
      if (!stability) throw aiErrors.refusal('unavailable');
      const calls = await planCalls(task, translate);
      // Read once, since a job's calls all take the same pictures.
      const pictures = await picturesFor(library, task, calls[0]);
      return gather(
        task,
        calls.map((call) => {
          const parts = { output_format: 'jpeg', ...call.fields, ...pictures };
          const content = stability(call.to, parts, task.signal);
          return { call, file: content.then((picture) => task.keep(AI_RESULT, picture)) };
        }),
      );
    },
  };
}
