import type { StandIn } from '@krapao/http/stand-in';
import * as z from 'zod/mini';
import { receive, refuse, requestsPanel } from './play';
import { tuneOf } from './tune';

const NAME = 'cloud-speech';
const KEY = 'sandbox-speech-key';
const MAX_BYTES = 5000;
const MAX_SENTENCE_BYTES = 900;
const CHARACTERS_A_SECOND = 14;

const VOICES = ['th-TH', 'en-US'].flatMap((code) =>
  ['Standard', 'Neural2', 'Chirp3-HD'].flatMap((family) =>
    (code === 'th-TH' && family !== 'Chirp3-HD' ? ['FEMALE'] : ['FEMALE', 'MALE']).map(
      (ssmlGender) => ({
        name: `${code}-${family}-SANDBOX-${ssmlGender}`,
        languageCodes: [code],
        ssmlGender,
      }),
    ),
  ),
);

const synthesizeRequest = z.strictObject({
  input: z.strictObject({ text: z.string().check(z.minLength(1)) }),
  voice: z.strictObject({ languageCode: z.string(), name: z.enum(VOICES.map(({ name }) => name)) }),
  audioConfig: z.strictObject({
    audioEncoding: z.literal('MP3'),
    speakingRate: z._default(z.number().check(z.minimum(0.25), z.maximum(2)), 1),
    pitch: z.optional(z.number().check(z.minimum(-20), z.maximum(20))),
  }),
});

function problemOf({
  input: { text },
  voice,
  audioConfig,
}: z.output<typeof synthesizeRequest>): string | undefined {
  if (Buffer.byteLength(text) > MAX_BYTES)
    return 'The text is longer than the limit of 5000 bytes.';
  if (!voice.name.startsWith(voice.languageCode)) return 'The language does not match the voice.';
  if (!voice.name.includes('Chirp3')) return undefined;
  if (audioConfig.pitch !== undefined) return 'This voice does not support pitch.';
  const tooLong = text
    .split(/[.!?\n]/)
    .some((sentence) => Buffer.byteLength(sentence) > MAX_SENTENCE_BYTES);
  return tooLong ? 'The request contains sentences that are too long.' : undefined;
}

export const cloudSpeechStandIn: StandIn = {
  name: NAME,
  title: 'Cloud Text-to-Speech',
  realKey: 'TTS_API_KEY',
  env: (url) => ({ TTS_API_KEY: KEY, TTS_URL: url }),
  service(app, db) {
    app.addHook('onRequest', async ({ headers }, reply) =>
      headers['x-goog-api-key'] === KEY ? undefined : refuse(reply, 403, 'API key not valid.'),
    );
    app.get<{ Querystring: { languageCode?: string } }>('/v1/voices', ({ query }) => ({
      voices: VOICES.filter(({ name }) => name.startsWith(query.languageCode ?? '')),
    }));
    app.post('/v1/text::synthesize', async ({ body }, reply) => {
      const request = synthesizeRequest.safeParse(body).data;
      const problem = request && problemOf(request);
      if (!request || problem) return refuse(reply, 400, problem ?? 'Invalid argument.');
      const { input, audioConfig } = request;
      if (await receive(db, NAME, request, input.text, reply)) return reply;
      const seconds =
        Math.max(1, input.text.length / CHARACTERS_A_SECOND) / audioConfig.speakingRate;
      return { audioContent: tuneOf(seconds).toString('base64') };
    });
  },
  panel: (db) => requestsPanel(db, NAME, []),
};
