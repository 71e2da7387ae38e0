import { probe, readEnv, type OutsideService } from '@krapao/http';
import { SPEECH_VARIABLES } from './cloud-speech';
import { connectGemini } from './gemini/client';
import { OPENAI_VARIABLES } from './open-ai';
import { REPLICATE_VARIABLES } from './replicate';
import { STABILITY_VARIABLES } from './stability';

/** Each check reads a list or an account, which no provider charges for. */
const reads = (url: string, headers?: Record<string, string>) => (): Promise<string> =>
  probe(url, headers).then(() => 'It accepted the request.');

const bearer = (key: string): Record<string, string> => ({ authorization: `Bearer ${key}` });

export const aiServices: OutsideService[] = [
  {
    name: 'gemini',
    variable: 'GEMINI_API_KEY',
    without: 'Gemini’s tools are unavailable',
    connect(env) {
      const gemini = connectGemini(env);
      return gemini && reads(`${gemini.url}/v1beta/models?pageSize=1`, gemini.headers);
    },
  },
  {
    name: 'cloud-speech',
    variable: 'TTS_API_KEY',
    without: 'text to speech is unavailable',
    connect(env) {
      const { TTS_API_KEY: key, TTS_URL: url } = readEnv(env, SPEECH_VARIABLES);
      if (!key) return undefined;
      return reads(`${url}/v1/voices?languageCode=th-TH`, { 'x-goog-api-key': key });
    },
  },
  {
    name: 'open-ai',
    variable: 'OPENAI_URL',
    without: 'members under 18 have no chat',
    connect(env) {
      const { OPENAI_URL: url, OPENAI_API_KEY: key } = readEnv(env, OPENAI_VARIABLES);
      return url ? reads(`${url.replace(/\/+$/, '')}/models`, key ? bearer(key) : {}) : undefined;
    },
  },
  {
    name: 'stability',
    variable: 'STABILITY_API_KEY',
    without: 'most picture tools are unavailable',
    connect(env) {
      const { STABILITY_API_KEY: key, STABILITY_URL: url } = readEnv(env, STABILITY_VARIABLES);
      return key ? reads(`${url}/v1/user/balance`, bearer(key)) : undefined;
    },
  },
  {
    name: 'replicate',
    variable: 'REPLICATE_API_TOKEN',
    without: 'SDXL Lightning and FLUX are unavailable',
    connect(env) {
      const { REPLICATE_API_TOKEN: key, REPLICATE_URL: url } = readEnv(env, REPLICATE_VARIABLES);
      return key ? reads(`${url}/v1/account`, bearer(key)) : undefined;
    },
  },
];
