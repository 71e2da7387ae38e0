import type { Library } from '@krapao/media/server';
import { readSetting } from '@krapao/settings';
import { aiErrors } from '../../contract/errors';
import type { Engine } from '../pipeline/pipeline';
import type { Gemini } from '../providers/gemini/client';
import { askGemini, type MediaPart } from '../providers/gemini/generate';
import { inlinePicture } from '../providers/gemini/inline-picture';
import { aiSettings } from '../settings';
import { INSTRUCTION, readingOf, RESPONSE_SCHEMA } from './transcription';

/** The model gets no tool and none of the member's words, and only a checked reading is kept. */
export function receiptEngine(library: Library, gemini?: Gemini): Engine {
  return {
    barred: (_tool, isAdult) => (!gemini ? 'unavailable' : isAdult ? null : 'adults_only'),
    async run({ db, files, isAdult, signal, spend, write }) {
      if (!gemini || !isAdult) throw aiErrors.refusal('unavailable');
      const model = await readSetting(db, aiSettings.geminiModel);
      const media: MediaPart[] = [];
      for (const file of files) media.push(await inlinePicture(library, file));

      let answer = '';
      const chat = {
        model,
        signal,
        spend,
        instruction: INSTRUCTION,
        turns: [{ role: 'user' as const, text: 'Transcribe this receipt.' }],
        write: (more: string): void => void (answer += more),
      };
      await askGemini(gemini, chat, { media, responseSchema: RESPONSE_SCHEMA });
      write(JSON.stringify(readingOf(answer)));
      return { model };
    },
  };
}
