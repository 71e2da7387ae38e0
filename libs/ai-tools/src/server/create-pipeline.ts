import type { Platform } from '@krapao/http';
import { createLibrary } from '@krapao/media/server';
import { answerEngine } from './engines/answer';
import { enlargeEngine } from './engines/pictures/enlarge';
import { replicateEngine } from './engines/pictures/replicate';
import { stabilityEngine } from './engines/pictures/stability';
import { translator } from './engines/pictures/translate';
import { videoEngine } from './engines/pictures/video';
import { speechEngine } from './engines/speech';
import { transcriptEngine } from './engines/transcript';
import type { Pipeline } from './pipeline/pipeline';
import type { Billing } from './ports';
import { connectCloudSpeech } from './providers/cloud-speech';
import { connectGemini } from './providers/gemini/client';
import { connectOpenAi } from './providers/open-ai';
import { connectReplicate } from './providers/replicate';
import { connectStability } from './providers/stability';
import { receiptEngine } from './receipts/engine';

export function createPipeline(platform: Platform, billing: Billing): Pipeline {
  const { env } = platform;
  const library = createLibrary(platform);
  const gemini = connectGemini(env);
  const openAi = connectOpenAi(env);
  const translate = translator(gemini, openAi);
  const engines = {
    answer: answerEngine(library, gemini, openAi),
    speech: speechEngine(connectCloudSpeech(env)),
    transcript: transcriptEngine(library, gemini),
    receipt: receiptEngine(library, gemini),
    stability: stabilityEngine(library, translate, connectStability(env)),
    replicate: replicateEngine(translate, connectReplicate(env)),
    enlarge: enlargeEngine(library, translate),
    video: videoEngine(library, translate, gemini),
  };
  return { platform, billing, library, engines };
}
