import { buffer } from 'node:stream/consumers';
import { takeTurn, type Library } from '@krapao/media/server';
import sharp from 'sharp';
import { AI_RESULT, aiErrors, MAX_RESULT_SIDE } from '../../../contract';
import type { Engine } from '../../pipeline/pipeline';
import { PICTURES_BYTES } from './gather';
import { planCalls } from './plan-calls';
import type { Translate } from './translate';

/** Our own server's plain enlargement. */
export function enlargeEngine(library: Library, translate: Translate): Engine {
  return {
    // It takes our own processor and memory.
    atOnce: 1,
    resultBytes: PICTURES_BYTES,
    barred: () => null,
    async run(task) {
      const [call] = await planCalls(task, translate);
      const [file] = task.files;
      if (!call || !file) throw aiErrors.refusal('files_wrong');
      const wanted = Math.max(file.width, file.height) * Number(call.fields.scale);
      const side = Math.min(wanted, MAX_RESULT_SIDE);
      const larger = sharp(await buffer(await library.read(file, 'full')))
        .resize(side, side, { fit: 'inside', kernel: 'lanczos3' })
        .sharpen();
      // The library encodes it again. Optimised coding would hold the whole picture in memory.
      if (file.format === 'png') larger.png({ compressionLevel: 3 });
      else larger.jpeg({ quality: 97, optimiseCoding: false });
      const content = await takeTurn(() => larger.toBuffer());
      return { model: call.to, files: [await task.keep(AI_RESULT, [content])] };
    },
  };
}
