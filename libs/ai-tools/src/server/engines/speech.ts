import { readSetting } from '@krapao/settings';
import { AI_SPEECH, aiErrors, charactersIn, voiceOptions } from '../../contract';
import type { Engine } from '../pipeline/pipeline';
import type { Speak } from '../providers/cloud-speech';
import { aiSettings } from '../settings';

export function speechEngine(speak?: Speak): Engine {
  return {
    resultBytes: 2 ** 20,
    barred: () => (speak ? null : 'unavailable'),
    async run({ db, job, signal, keep, spend }) {
      if (!speak) throw aiErrors.refusal('unavailable');
      const voice = voiceOptions.parse(job.options);
      const family = await readSetting(db, aiSettings[`${voice.model}Voices`]);
      const { voiceName, mp3 } = await speak(job.prompt, { ...voice, family }, signal);
      spend({ speechCharacters: charactersIn(job.prompt) });
      return { model: voiceName, files: [await keep(AI_SPEECH, [mp3])] };
    },
  };
}
