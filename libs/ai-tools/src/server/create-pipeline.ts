import type { Platform } from '@krapao/http';
import { createLibrary } from '@krapao/media/server';
import { answerEngine } from './engines/answer';
import { speechEngine } from './engines/speech';
import { transcriptEngine } from './engines/transcript';
import type { Pipeline } from './pipeline/pipeline';
import type { Billing } from './ports';
import { connectCloudSpeech } from './providers/cloud-speech';
import { connectGemini } from './providers/gemini/client';
import { connectOpenAi } from './providers/open-ai';

export function createPipeline(platform: Platform, billing: Billing): Pipeline {
  const { env } = platform;
  const library = createLibrary(platform);
  const gemini = connectGemini(env);
  const engines = {
    answer: answerEngine(library, gemini, connectOpenAi(env)),
    speech: speechEngine(connectCloudSpeech(env)),
    transcript: transcriptEngine(library, gemini),
  };
  return { platform, billing, library, engines };
}
