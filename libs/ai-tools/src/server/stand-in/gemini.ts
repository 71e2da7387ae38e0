import type { Db } from '@krapao/db';
import type { StandIn } from '@krapao/http/stand-in';
import type * as z from 'zod/mini';
import { activeUpload, serveFilesApi } from './gemini-files';
import { generateRequest, transcribeRequest } from './gemini-requests';
import {
  answerPieces,
  mishapIn,
  receive,
  refuse,
  requestsPanel,
  sendEvents,
  tokensIn,
} from './play';
import { receiptFor } from './receipt';
import { translationOf } from './translation';
import { serveVideos, startVideo, videoRequest } from './video/service';

const NAME = 'gemini';
const KEY = 'sandbox-gemini-key';
const MAX_TOKENS = 1_048_576;
const PICTURE_TOKENS = 1120;

const GROUNDING = {
  groundingChunks: [1, 2].map((n) => ({
    web: { uri: `https://example.com/sandbox/${n}`, title: `Sandbox source ${n}` },
  })),
  webSearchQueries: ['sandbox'],
  searchEntryPoint: {
    renderedContent: '<p style="font:14px sans-serif">[Sandbox] Search suggestions</p>',
  },
};

/** Nothing when it names a file that is not ready. */
async function weigh(
  db: Db,
  { contents }: z.output<typeof generateRequest>,
): Promise<{ tokens: number; media: string[] } | undefined> {
  let tokens = 0;
  const media = [];
  for (const part of contents.flatMap(({ parts }) => parts)) {
    if ('text' in part) tokens += tokensIn(part.text);
    else if ('inlineData' in part) {
      tokens += PICTURE_TOKENS;
      media.push(part.inlineData.mimeType);
    } else {
      const upload = await activeUpload(db, part.fileData.fileUri, part.fileData.mimeType);
      if (!upload) return undefined;
      tokens += upload.tokens;
      media.push(`${upload.mimeType}, ${upload.bytes} bytes`);
    }
  }
  return { tokens, media };
}

export const geminiStandIn: StandIn = {
  name: NAME,
  title: 'Gemini',
  realKey: 'GEMINI_API_KEY',
  env: (url) => ({ GEMINI_API_KEY: KEY, GEMINI_URL: url, GEMINI_POLL_MS: '100' }),
  service(app, db) {
    app.addHook('onRequest', async ({ headers, url }, reply) =>
      headers['x-goog-api-key'] === KEY || url.includes('/session/')
        ? undefined
        : refuse(reply, 403, 'API key not valid.'),
    );
    app.get('/v1beta/models', () => ({ models: [{ name: 'models/gemini-sandbox' }] }));
    serveFilesApi(app, db);
    serveVideos(app, db);

    app.post<{ Params: { call: string }; Querystring: { alt?: string } }>(
      '/v1beta/models/:call',
      { bodyLimit: 100 * 2 ** 20 },
      async ({ params, query, body }, reply) => {
        const [model = '', method] = params.call.split(':');
        if (!/^gemini-[3-9]/.test(model))
          return refuse(reply, 404, `models/${model} is not found.`);
        const request = generateRequest.safeParse(body).data;
        const load = request && (await weigh(db, request));
        if (!load) return refuse(reply, 400, 'Request contains an invalid argument.');
        if (method === 'countTokens') return { totalTokens: load.tokens };
        if (method !== 'streamGenerateContent' || query.alt !== 'sse')
          return refuse(reply, 404, 'No such method.');
        if (load.tokens > MAX_TOKENS)
          return refuse(reply, 400, 'The input token count exceeds the maximum.');

        const { contents, systemInstruction, tools, generationConfig } = request;
        const prompt =
          contents
            .at(-1)
            ?.parts.map((part) => ('text' in part ? part.text : ''))
            .join('') ?? '';
        const noted = {
          model,
          systemInstruction,
          turns: contents.length,
          media: load.media,
          tokens: load.tokens,
          maxOutputTokens: generationConfig?.maxOutputTokens,
        };
        if (await receive(db, NAME, noted, prompt, reply)) return reply;
        const mishap = mishapIn(prompt);
        if (mishap === 'block')
          return sendEvents(reply, prompt, [{ promptFeedback: { blockReason: 'SAFETY' } }]);
        const pieces =
          (await receiptFor(request)) ??
          translationOf(systemInstruction?.parts[0]?.text, prompt) ??
          answerPieces(prompt, [model, ...load.media]);
        return sendEvents(reply, prompt, [
          ...pieces.map((text) => ({
            candidates: [{ content: { role: 'model', parts: [{ text }] } }],
          })),
          {
            candidates: [
              {
                finishReason: mishap === 'refuse' ? 'SAFETY' : 'STOP',
                groundingMetadata: tools && GROUNDING,
              },
            ],
            usageMetadata: {
              promptTokenCount: load.tokens,
              candidatesTokenCount: tokensIn(pieces.join('')),
            },
          },
        ]);
      },
    );

    app.post('/v1beta/interactions', { bodyLimit: 100 * 2 ** 20 }, async ({ body }, reply) => {
      const video = videoRequest.safeParse(body).data;
      if (video) return startVideo(db, video, reply);
      const request = transcribeRequest.safeParse(body).data;
      const upload =
        request && (await activeUpload(db, request.input[0].uri, request.input[0].mime_type));
      if (!upload) return refuse(reply, 400, 'Request contains an invalid argument.');
      const summary = `${upload.mimeType}, ${upload.bytes} bytes`;
      await receive(db, NAME, request, summary, reply);
      const text = `[Sandbox] ข้อความจำลอง ไม่ใช่การถอดเสียงจริง A stand-in’s text, not a real transcript (${summary}).`;
      return {
        status: 'completed',
        steps: [{ type: 'model_output', content: [{ type: 'text', text }] }],
      };
    });
  },
  panel: (db) => requestsPanel(db, NAME, ['block', 'refuse', 'cut', 'slow', 'partial']),
};
