import type { Library } from '@krapao/media/server';
import { readSetting } from '@krapao/settings';
import { MINUTE_MS } from '@krapao/thai';
import { aiErrors, timeIn, transcriptOptions } from '../../contract';
import type { Engine } from '../pipeline/pipeline';
import { LANGUAGE_CODES } from '../providers/cloud-speech';
import type { Gemini } from '../providers/gemini/client';
import { fileDataOf } from '../providers/gemini/files';
import { outputOf, type Interaction } from '../providers/gemini/interaction';
import { aiSettings } from '../settings';

export function transcriptEngine(library: Library, gemini?: Gemini): Engine {
  return {
    barred: (_tool, isAdult) => (!gemini ? 'unavailable' : isAdult ? null : 'adults_only'),
    async run(task) {
      const [file] = task.files;
      if (!gemini || !file || !task.isAdult) throw aiErrors.refusal('unavailable');
      const model = await readSetting(task.db, aiSettings.transcriptModel);
      const { language } = transcriptOptions.parse(task.job.options);
      const { fileUri, mimeType } = await fileDataOf(gemini, library, file, task);
      const request = {
        model,
        store: false,
        input: [{ type: 'audio', uri: fileUri, mime_type: mimeType }],
        generation_config: language && {
          transcription_config: { language_codes: [LANGUAGE_CODES[language]] },
        },
      };
      const reply = await gemini.post('interactions', request, task.signal);
      task.spend({ transcriptMinutes: timeIn([file], MINUTE_MS) });
      for (const { type, text = '' } of outputOf((await reply.json()) as Interaction)) {
        if (type === 'text') task.write(text);
      }
      return { model };
    },
  };
}
