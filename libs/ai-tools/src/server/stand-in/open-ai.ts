import type { StandIn } from '@krapao/http/stand-in';
import * as z from 'zod/mini';
import {
  answerPieces,
  mishapIn,
  receive,
  refuse,
  requestsPanel,
  sendEvents,
  tokensIn,
} from './play';
import { translationOf } from './translation';

const NAME = 'open-ai';
const KEY = 'sandbox-open-ai-key';

const chatRequest = z.strictObject({
  model: z.string().check(z.minLength(1)),
  messages: z
    .array(z.strictObject({ role: z.enum(['system', 'user', 'assistant']), content: z.string() }))
    .check(z.minLength(1)),
  stream: z.literal(true),
  stream_options: z.optional(z.strictObject({ include_usage: z.boolean() })),
  // Like OpenAI's reasoning models, it refuses `max_tokens`.
  max_completion_tokens: z.optional(z.int().check(z.positive())),
});

export const openAiStandIn: StandIn = {
  name: NAME,
  title: 'OpenAI-compatible chat',
  realKey: 'OPENAI_URL',
  env: (url) => ({ OPENAI_API_KEY: KEY, OPENAI_URL: `${url}/v1` }),
  service(app, db) {
    app.get('/v1/models', async ({ headers }, reply) =>
      headers.authorization === `Bearer ${KEY}`
        ? { object: 'list', data: [{ id: 'sandbox', object: 'model' }] }
        : refuse(reply, 401, 'Incorrect API key.'),
    );
    app.post('/v1/chat/completions', async ({ headers, body }, reply) => {
      if (headers.authorization !== `Bearer ${KEY}`)
        return refuse(reply, 401, 'Incorrect API key.');
      const request = chatRequest.safeParse(body).data;
      if (!request) return refuse(reply, 400, 'Invalid request.');
      const prompt = request.messages.at(-1)?.content ?? '';
      if (await receive(db, NAME, request, prompt, reply)) return reply;
      const finish = mishapIn(prompt) === 'refuse' ? 'content_filter' : 'stop';
      const pieces =
        translationOf(request.messages[0]?.content, prompt) ??
        answerPieces(prompt, [request.model]);
      const usage = {
        prompt_tokens: tokensIn(request.messages.map(({ content }) => content).join('')),
        completion_tokens: tokensIn(pieces.join('')),
      };
      return sendEvents(reply, prompt, [
        ...pieces.map((content) => ({
          choices: [{ index: 0, delta: { content }, finish_reason: null }],
        })),
        { choices: [{ index: 0, delta: {}, finish_reason: finish }] },
        ...(request.stream_options?.include_usage ? [{ choices: [], usage }] : []),
        '[DONE]',
      ]);
    });
  },
  panel: (db) => requestsPanel(db, NAME, ['refuse', 'cut', 'slow']),
};
