import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { startReplay } from '@krapao/testing';
import { afterAll, describe, expect, test } from 'vitest';
import { MAX_ANSWER_TOKENS } from '../../contract';
import * as tables from './codes';
import { connectGemini } from './gemini/client';
import { askGemini } from './gemini/generate';
import { makeVideo } from './gemini/video';
import { connectOpenAi } from './open-ai';
import { connectReplicate } from './replicate';
import { connectStability } from './stability';

const provider = await startReplay();
afterAll(() => provider.stop());
const { url } = provider;
const { signal } = new AbortController();
const gemini = connectGemini({ GEMINI_API_KEY: 'key', GEMINI_URL: url, GEMINI_POLL_MS: '1' });

const orCode = (work) => work.catch((error) => error.code ?? Promise.reject(error));
const failure = (status) => Response.json({ error: { code: status } }, { status });
const events = (...all) =>
  new Response(all.map((one) => `data: ${JSON.stringify(one)}\n\n`).join(''));
/** Every listed code and an unlisted one, each with what its verdict should lead to. */
const casesOf = (table, outcomes) =>
  Object.entries({ ...table, unknown: [...table.unknown, 'unheard_of'] }).flatMap(
    ([verdict, codes]) => codes.map((code) => [code, outcomes[verdict]]),
  );

async function chatWith(ask) {
  let answer = '';
  const write = (more) => (answer += more);
  const chat = { model: 'o3', instruction: '', turns: [], signal, write, spend() {} };
  return orCode(ask(chat).then(() => answer));
}

describe('a video', () => {
  const inline = (words) => ({ type: 'video', data: Buffer.from(words).toString('base64') });
  const output = (item) => ({ type: 'model_output', content: [item] });
  const completed = (...steps) => ({ id: '1', status: 'completed', steps });

  /** Each poll gets the next of `polls`, and the last repeats. */
  function make(polls, other) {
    provider.answerWith((request) => {
      if (request.method !== 'GET') return { id: '1', status: 'queued' };
      if (!request.path.includes('/interactions/')) return other(request);
      const next = polls.length > 1 ? polls.shift() : polls[0];
      return typeof next === 'number' ? failure(next) : next;
    });
    const order = { model: 'omni', picture: new Blob(['A picture']), prompt: 'Move', format: {} };
    return orCode(makeVideo(gemini, order, signal, (clip) => text(Readable.from(clip))));
  }

  test('that comes inline is kept, and only the model’s own', async () => {
    const given = { type: 'user_input', content: [inline('An input')] };
    expect(await make([completed(given, output(inline('A clip')))])).toBe('A clip');
    expect(await make([completed(given, output({ type: 'text', text: 'No.' }))])).toBe('refused');
    expect(await make([completed(given)])).toBe('provider_failed');
  });

  test('that comes as a file is fetched once it is active', async () => {
    const states = ['PROCESSING', 'PROCESSING', 'ACTIVE'];
    const uri = `${url}/v1beta/files/abc:download?alt=media`;
    const clip = await make([completed(output({ type: 'video', uri }))], ({ path }) => {
      if (path === '/v1beta/files/abc') return { state: states.shift() };
      return states.length > 0 ? failure(400) : new Response('A clip');
    });
    expect(clip).toBe('A clip');
  });

  test.each(casesOf(tables.FILE_STATES, { done: 'A clip' }))(
    'whose file stays %s',
    async (state, outcome = 'provider_failed') => {
      const states = [state];
      const file = output({ type: 'video', uri: `${url}/v1beta/files/abc` });
      const made = make([completed(file)], ({ path }) =>
        path.includes('alt=media') ? new Response('A clip') : { state: states.shift() ?? 'FAILED' },
      );
      expect(await made).toBe(outcome);
    },
  );

  test('outlasts an outage while it is made and while it is fetched, and is ordered once', async () => {
    let failures = 5;
    const file = output({ type: 'video', uri: `${url}/v1beta/files/abc` });
    const clip = await make([...Array(10).fill(503), completed(file)], ({ path }) => {
      if (!path.includes('alt=media')) return { state: 'ACTIVE' };
      return failures-- > 0 ? failure(503) : new Response('A clip');
    });
    expect(clip).toBe('A clip');
    expect(provider.heard.filter(({ method }) => method === 'POST')).toHaveLength(1);
    expect(await make([503])).toBe('provider_failed');
  });

  const byStatus = { done: 'First', refused: 'provider_failed', pending: 'Next', unknown: 'Next' };
  test.each(casesOf(tables.INTERACTION_STATUSES, byStatus))(
    'that is %s',
    async (status, outcome) => {
      const first = { ...completed(output(inline('First'))), status };
      expect(await make([first, completed(output(inline('Next')))])).toBe(outcome);
    },
  );
});

const BY_FINISH = { done: 'Hello', refused: 'refused', unknown: 'provider_failed' };

describe('a chat completion', () => {
  const openAi = connectOpenAi({ OPENAI_URL: url });
  const piece = (content, finish_reason = null) => ({
    choices: [{ delta: { content }, finish_reason }],
  });

  test.each([
    ['OpenAI’s reasoning models', 'max_completion_tokens', 'max_tokens'],
    ['an older local server', 'max_tokens', 'max_completion_tokens'],
  ])('is limited in the words of %s', async (_server, known, unsupported) => {
    provider.answerWith(({ body }) =>
      unsupported in JSON.parse(body) ? failure(400) : events(piece('Hello', 'stop')),
    );
    expect(await chatWith(openAi)).toBe('Hello');
    expect(JSON.parse(provider.heard.at(-1).body)[known]).toBe(MAX_ANSWER_TOKENS);
  });

  test('is cut at the limit where the server ignores it', async () => {
    provider.answerWith(() => events(...Array(MAX_ANSWER_TOKENS + 9).fill(piece('a'))));
    expect(await chatWith(openAi)).toHaveLength(MAX_ANSWER_TOKENS);
  });

  test('is not sent again after a failure that may be billed, and an empty one is a failure', async () => {
    provider.answerWith(() => failure(500));
    expect([await chatWith(openAi), provider.heard.length]).toEqual(['provider_failed', 1]);
    provider.answerWith(() => events(piece('', 'length')));
    expect(await chatWith(openAi)).toBe('provider_failed');
  });

  test.each(casesOf(tables.OPENAI_FINISHES, BY_FINISH))(
    'that ends with %s',
    async (code, outcome) => {
      const usage = { prompt_tokens: 1, completion_tokens: 1 };
      provider.answerWith(() => events(piece('Hello', code), { choices: null, usage }));
      expect(await chatWith(openAi)).toBe(outcome);
    },
  );
});

test.each(casesOf(tables.GEMINI_FINISHES, BY_FINISH))(
  'Gemini’s answer that ends with %s',
  async (finishReason, outcome) => {
    const content = { parts: [{ text: 'Hello' }] };
    provider.answerWith(() => events({ candidates: [{ content, finishReason }] }));
    expect(await chatWith((chat) => askGemini(gemini, chat, { media: [] }))).toBe(outcome);
  },
);

const BY_STATUS = { done: ['1'], refused: 'provider_failed', pending: ['2'], unknown: ['2'] };
test.each(casesOf(tables.PREDICTION_STATUSES, BY_STATUS))(
  'a prediction that is %s',
  async (status, outcome) => {
    provider.answerWith(({ method }) =>
      method === 'POST'
        ? { id: 'a', status, output: ['1'] }
        : { status: 'succeeded', output: ['2'] },
    );
    const env = { REPLICATE_API_TOKEN: 'key', REPLICATE_URL: url, REPLICATE_POLL_MS: '1' };
    expect(await orCode(connectReplicate(env).predict({ name: 'a/b' }, {}, signal))).toEqual(
      outcome,
    );
  },
);

const BY_CODE = { done: /^A picture$/, refused: /^(refused|english_only)$/, unknown: /^provider_/ };
test.each(casesOf(tables.STABILITY_CODES, BY_CODE))('Stability’s %s', async (code, outcome) => {
  provider.answerWith(() =>
    code === code.toUpperCase()
      ? new Response('A picture', { headers: { 'finish-reason': code } })
      : Response.json({ id: '1', name: code, errors: [] }, { status: 400 }),
  );
  const draw = connectStability({ STABILITY_API_KEY: 'key', STABILITY_URL: url });
  const drawn = draw('generate/core', {}, signal).then((picture) => text(Readable.from(picture)));
  expect(await orCode(drawn)).toMatch(outcome);
});
