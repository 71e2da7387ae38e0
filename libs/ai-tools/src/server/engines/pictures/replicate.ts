import type { StoredFile } from '@krapao/media/server';
import { readSetting } from '@krapao/settings';
import { AI_RESULT, aiErrors } from '../../../contract';
import type { Engine } from '../../pipeline/pipeline';
import type { Replicate } from '../../providers/replicate';
import { aiSettings } from '../../settings';
import { gather, PICTURES_BYTES } from './gather';
import { planCalls } from './plan-calls';
import type { Translate } from './translate';

/** `list` is as staff type it: `name=version`, between commas. */
const versionIn = (list: string, model: string): string | undefined =>
  list
    .split(/[,\n]/)
    .map((entry) => entry.split('=').map((part) => part.trim()))
    .find(([name]) => name === model)?.[1];

export function replicateEngine(translate: Translate, replicate?: Replicate): Engine {
  return {
    resultBytes: PICTURES_BYTES,
    barred: () => (replicate ? null : 'unavailable'),
    async run(task) {
      if (!replicate) throw aiErrors.refusal('unavailable');
      const { db, signal } = task;
      const versions = await readSetting(db, aiSettings.replicateVersions);
      const keep = async (output: string | undefined): Promise<StoredFile> => {
        if (!output) throw aiErrors.refusal('refused');
        return task.keep(AI_RESULT, await replicate.download(output, signal));
      };
      const pictures = (await planCalls(task, translate)).flatMap((call) => {
        const model = { name: call.to, version: versionIn(versions, call.to) };
        const outputs = replicate.predict(model, call.fields, signal);
        return Array.from({ length: call.units ?? 1 }, (_, index) => ({
          call,
          file: outputs.then((all) => keep(all[index])),
        }));
      });
      return gather(task, pictures);
    },
  };
}
