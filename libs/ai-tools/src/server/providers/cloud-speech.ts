import { readEnv, type Env } from '@krapao/http';
import * as z from 'zod/mini';
import { aiErrors, hasPitch, type Voice } from '../../contract';
import { splitText } from '../split-text';
import { send, sendJson } from './send';

export const LANGUAGE_CODES = { th: 'th-TH', en: 'en-US' };

// A request holds 5,000 bytes, and a Thai letter is three.
const MAX_BYTES = 4800;
// Natural voices refuse a long sentence, and Thai marks no end of one.
const MAX_NATURAL_BYTES = 600;

export const SPEECH_VARIABLES = {
  TTS_API_KEY: z.optional(z.string()),
  TTS_URL: z._default(z.url(), 'https://texttospeech.googleapis.com'),
};

export type Speak = (
  text: string,
  voice: Voice & { family: string },
  signal: AbortSignal,
) => Promise<{ voiceName: string; mp3: Buffer }>;

/** Google Cloud Text-to-Speech. */
export function connectCloudSpeech(env: Env): Speak | undefined {
  const { TTS_API_KEY: key, TTS_URL: url } = readEnv(env, SPEECH_VARIABLES);
  if (!key) return undefined;
  const headers = { 'x-goog-api-key': key };

  return async (text, voice, signal) => {
    const languageCode = LANGUAGE_CODES[voice.language];
    // By name, since Google takes a gender only as a preference.
    const listed = await send(`${url}/v1/voices?languageCode=${languageCode}`, {
      method: 'GET',
      headers,
      signal,
    });
    const { voices = [] } = (await listed.json()) as {
      voices?: { name: string; ssmlGender: string }[];
    };
    const name = voices.find(
      (one) =>
        one.name.startsWith(`${languageCode}-${voice.family}-`) &&
        one.ssmlGender === voice.gender.toUpperCase(),
    )?.name;
    if (!name) throw aiErrors.refusal('unavailable');

    const audioConfig = {
      audioEncoding: 'MP3',
      speakingRate: voice.rate,
      pitch: hasPitch(voice) ? voice.pitch : undefined,
    };
    const maxBytes = voice.model === 'natural' ? MAX_NATURAL_BYTES : MAX_BYTES;
    const parts = [];
    for (const piece of splitText(text, maxBytes, (part) => Buffer.byteLength(part))) {
      const body = { input: { text: piece }, voice: { languageCode, name }, audioConfig };
      const reply = await sendJson(`${url}/v1/text:synthesize`, headers, body, signal);
      parts.push(
        Buffer.from(((await reply.json()) as { audioContent: string }).audioContent, 'base64'),
      );
    }
    return { voiceName: name, mp3: Buffer.concat(parts) };
  };
}
