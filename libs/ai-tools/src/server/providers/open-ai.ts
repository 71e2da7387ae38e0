import { readEnv, type Env } from '@krapao/http';
import * as z from 'zod/mini';
import { aiErrors } from '../../contract';
import { MAX_ANSWER_TOKENS, type Chat } from './chat';
import { eventsOf, sendJson } from './send';

export const OPENAI_VARIABLES = {
  OPENAI_URL: z.optional(z.url()),
  OPENAI_API_KEY: z.optional(z.string()),
};

export type OpenAi = (chat: Chat) => Promise<void>;

interface Chunk {
  choices?: { delta?: { content?: string | null }; finish_reason?: string | null }[];
}

/** Any server with OpenAI's chat completions, such as vLLM or Ollama. */
export function connectOpenAi(env: Env): OpenAi | undefined {
  const { OPENAI_URL: url, OPENAI_API_KEY: key } = readEnv(env, OPENAI_VARIABLES);
  if (!url) return undefined;
  const endpoint = `${url.replace(/\/+$/, '')}/chat/completions`;

  return async ({ model, instruction, turns, signal, write }) => {
    const messages = [
      { role: 'system', content: instruction },
      ...turns.map(({ role, text }) => ({
        role: role === 'model' ? 'assistant' : role,
        content: text,
      })),
    ];
    const body = { model, messages, stream: true, max_tokens: MAX_ANSWER_TOKENS / 2 };
    let finish: string | null | undefined;
    for await (const data of eventsOf(
      await sendJson(endpoint, key ? { authorization: `Bearer ${key}` } : {}, body, signal),
    )) {
      if (data === '[DONE]') break;
      const choice = (JSON.parse(data) as Chunk).choices?.[0];
      write(choice?.delta?.content ?? '');
      finish = choice?.finish_reason ?? finish;
    }
    if (finish === 'content_filter') throw aiErrors.refusal('refused');
    if (!finish) throw aiErrors.refusal('provider_failed');
  };
}
