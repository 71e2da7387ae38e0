import { readEnv, verdictOf, type Env } from '@krapao/http';
import { Refusal } from '@krapao/protocol';
import * as z from 'zod/mini';
import { aiErrors, MAX_ANSWER_TOKENS, type AnswerUsage } from '../../contract';
import { estimateUsage, type Chat } from './chat';
import { OPENAI_FINISHES } from './codes';
import { eventsOf, sendJson } from './send';

export const OPENAI_VARIABLES = {
  OPENAI_URL: z.optional(z.url()),
  OPENAI_API_KEY: z.optional(z.string()),
};

export type OpenAi = (chat: Chat) => Promise<AnswerUsage>;

interface Chunk {
  usage?: { prompt_tokens: number; completion_tokens: number } | null;
  choices?: { delta?: { content?: string | null }; finish_reason?: string | null }[] | null;
}

const isInvalidRequest = (error: unknown): boolean =>
  error instanceof Refusal && [400, 422].includes(Number(error.details.status));

/** Any server with OpenAI's chat completions, such as vLLM or Ollama. */
export function connectOpenAi(env: Env): OpenAi | undefined {
  const { OPENAI_URL: url, OPENAI_API_KEY: key } = readEnv(env, OPENAI_VARIABLES);
  if (!url) return undefined;
  const endpoint = `${url.replace(/\/+$/, '')}/chat/completions`;

  const headers: Record<string, string> = key ? { authorization: `Bearer ${key}` } : {};

  /** OpenAI's newer models refuse the old name of the limit, and older servers the new. Neither bills that. */
  async function start(body: object, signal: AbortSignal): Promise<Response> {
    const limitedBy = (field: string): Promise<Response> =>
      sendJson(endpoint, headers, { ...body, [field]: MAX_ANSWER_TOKENS }, signal);
    return limitedBy('max_completion_tokens').catch((error: unknown) => {
      if (!isInvalidRequest(error)) throw error;
      return limitedBy('max_tokens');
    });
  }

  return async ({ model, instruction, turns, signal, write, spend }) => {
    const messages = [
      { role: 'system', content: instruction },
      ...turns.map(({ role, text }) => ({
        role: role === 'model' ? 'assistant' : role,
        content: text,
      })),
    ];
    const body = { model, messages, stream: true, stream_options: { include_usage: true } };
    const response = await start(body, signal);

    let answer = '';
    let pieces = 0;
    let finish: string | null | undefined;
    let counted: AnswerUsage | undefined;
    const usage = (): AnswerUsage => counted ?? estimateUsage(turns, answer);
    try {
      for await (const data of eventsOf(response)) {
        if (data === '[DONE]') break;
        const { choices, usage: counts } = JSON.parse(data) as Chunk;
        const choice = choices?.[0];
        const more = choice?.delta?.content ?? '';
        // A piece is at least a token. A server that ignores the limit is stopped at it.
        if (more && ++pieces > MAX_ANSWER_TOKENS) {
          finish = 'length';
          break;
        }
        answer += more;
        write(more);
        finish = choice?.finish_reason ?? finish;
        if (counts)
          counted = {
            tokensRead: counts.prompt_tokens,
            tokensWritten: counts.completion_tokens,
            searches: 0,
          };
      }
    } finally {
      spend({ openAiRead: usage().tokensRead, openAiWritten: usage().tokensWritten });
    }
    const verdict = verdictOf(OPENAI_FINISHES, finish);
    if (verdict === 'refused') throw aiErrors.refusal('refused');
    // A reasoning model can spend the whole limit on thought.
    if (verdict !== 'done' || !answer) throw aiErrors.refusal('provider_failed');
    return usage();
  };
}
