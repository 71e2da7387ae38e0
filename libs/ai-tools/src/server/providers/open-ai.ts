import { readEnv, type Env } from '@krapao/http';
import * as z from 'zod/mini';
import { aiErrors, MAX_ANSWER_TOKENS, type AnswerUsage } from '../../contract';
import { estimateUsage, type Chat } from './chat';
import { eventsOf, sendJson } from './send';

export const OPENAI_VARIABLES = {
  OPENAI_URL: z.optional(z.url()),
  OPENAI_API_KEY: z.optional(z.string()),
};

export type OpenAi = (chat: Chat) => Promise<AnswerUsage>;

interface Chunk {
  usage?: { prompt_tokens: number; completion_tokens: number } | null;
  choices?: { delta?: { content?: string | null }; finish_reason?: string | null }[];
}

/** Any server with OpenAI's chat completions, such as vLLM or Ollama. */
export function connectOpenAi(env: Env): OpenAi | undefined {
  const { OPENAI_URL: url, OPENAI_API_KEY: key } = readEnv(env, OPENAI_VARIABLES);
  if (!url) return undefined;
  const endpoint = `${url.replace(/\/+$/, '')}/chat/completions`;

  return async ({ model, instruction, turns, signal, write, spend }) => {
    const messages = [
      { role: 'system', content: instruction },
      ...turns.map(({ role, text }) => ({
        role: role === 'model' ? 'assistant' : role,
        content: text,
      })),
    ];
    const body = {
      model,
      messages,
      stream: true,
      stream_options: { include_usage: true },
      max_tokens: MAX_ANSWER_TOKENS,
    };
    const response = await sendJson(
      endpoint,
      key ? { authorization: `Bearer ${key}` } : {},
      body,
      signal,
    );

    let answer = '';
    let finish: string | null | undefined;
    let counted: AnswerUsage | undefined;
    const usage = (): AnswerUsage => counted ?? estimateUsage(turns, answer);
    try {
      for await (const data of eventsOf(response)) {
        if (data === '[DONE]') break;
        const { choices: [choice] = [], usage: counts } = JSON.parse(data) as Chunk;
        const more = choice?.delta?.content ?? '';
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
    if (finish === 'content_filter') throw aiErrors.refusal('refused');
    if (!finish) throw aiErrors.refusal('provider_failed');
    return usage();
  };
}
