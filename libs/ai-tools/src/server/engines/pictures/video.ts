import type { Library } from '@krapao/media/server';
import { readSetting } from '@krapao/settings';
import { AI_CLIP, AI_SOURCE, aiErrors } from '../../../contract';
import type { Engine } from '../../pipeline/pipeline';
import { mayBeBilled } from '../../providers/chat';
import type { Gemini } from '../../providers/gemini/client';
import { makeVideo } from '../../providers/gemini/video';
import { aiSettings } from '../../settings';
import { planCalls } from './plan-calls';
import { readPicture } from './read-picture';
import type { Translate } from './translate';

export function videoEngine(library: Library, translate: Translate, gemini?: Gemini): Engine {
  return {
    resultBytes: 16 * 2 ** 20,
    barred: (_tool, isAdult) => (!gemini ? 'unavailable' : isAdult ? null : 'adults_only'),
    async run(task) {
      if (!gemini || !task.isAdult) throw aiErrors.refusal('unavailable');
      const [call] = await planCalls(task, translate);
      const picture = await readPicture(library, task, AI_SOURCE);
      if (!call || !picture) throw aiErrors.refusal('files_wrong');
      const model = await readSetting(task.db, aiSettings.videoModel);
      const { prompt, ...format } = call.fields;
      const order = { model, picture, prompt: String(prompt), format };
      const ordered = call.units ?? 1;
      const clip = await makeVideo(gemini, order, task.signal, (made) =>
        task.keep(AI_CLIP, made),
      ).catch((error: unknown) => {
        if (mayBeBilled(error)) task.spend({ videoSeconds: ordered });
        throw error;
      });
      task.spend({ videoSeconds: ordered });

      // The model may not obey the duration. A shorter clip costs less, and a longer one no more.
      const delivered = Math.min(ordered, Math.ceil((clip.milliseconds ?? 0) / 1000));
      return { model, files: [clip], share: { delivered, ordered } };
    },
  };
}
