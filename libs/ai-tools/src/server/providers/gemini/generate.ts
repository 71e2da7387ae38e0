import { verdictOf } from '@krapao/http';
import { aiErrors, MAX_ANSWER_TOKENS, type AnswerUsage, type Grounding } from '../../../contract';
import { estimateUsage, mayBeBilled, type Chat } from '../chat';
import { GEMINI_FINISHES } from '../codes';
import { eventsOf } from '../send';
import type { Gemini } from './client';
import type { FileData } from './files';

const MAX_INPUT_TOKENS = 1_000_000;

export type MediaPart = { fileData: FileData } | { inlineData: { mimeType: string; data: string } };

interface GroundingMetadata {
  groundingChunks?: { web?: { uri: string; title?: string } }[];
  webSearchQueries?: string[];
  searchEntryPoint?: { renderedContent?: string };
}

interface Chunk {
  promptFeedback?: { blockReason?: string };
  usageMetadata?: Partial<
    Record<
      | 'promptTokenCount'
      | 'toolUsePromptTokenCount'
      | 'candidatesTokenCount'
      | 'thoughtsTokenCount',
      number
    >
  >;
  candidates?: {
    content?: { parts?: { text?: string; thought?: boolean }[] };
    finishReason?: string;
    groundingMetadata?: GroundingMetadata;
  }[];
}

function groundingOf({ groundingChunks = [], searchEntryPoint }: GroundingMetadata): Grounding {
  return {
    sources: groundingChunks.flatMap(({ web }) =>
      web && /^https?:\/\//.test(web.uri) ? { url: web.uri, title: web.title ?? web.uri } : [],
    ),
    suggestions: searchEntryPoint?.renderedContent,
  };
}

/** Counting is free, and comes before the call that is not. */
async function requireTokens(
  gemini: Gemini,
  { model, signal }: Chat,
  contents: object[],
): Promise<void> {
  const tokens = await gemini
    .post(`models/${model}:countTokens`, { contents }, signal)
    .then(async (reply) => ((await reply.json()) as { totalTokens?: number }).totalTokens)
    .catch(() => undefined);
  if (tokens === undefined) throw aiErrors.refusal('token_check_failed');
  if (tokens > MAX_INPUT_TOKENS) {
    throw aiErrors.refusal('too_many_tokens', {
      tokens: tokens.toLocaleString('en'),
      max: MAX_INPUT_TOKENS.toLocaleString('en'),
    });
  }
}

/** What has arrived so far. */
interface Reply {
  text: string;
  finish: string;
  metadata?: GroundingMetadata;
  counts?: Chunk['usageMetadata'];
}

async function readReply(response: Response, chat: Chat, reply: Reply): Promise<void> {
  for await (const data of eventsOf(response)) {
    const {
      promptFeedback,
      usageMetadata,
      candidates: [candidate] = [],
    } = JSON.parse(data) as Chunk;
    reply.finish = candidate?.finishReason ?? reply.finish;
    reply.counts = { ...reply.counts, ...usageMetadata };
    if (promptFeedback?.blockReason || verdictOf(GEMINI_FINISHES, reply.finish) === 'refused')
      throw aiErrors.refusal('refused');
    for (const { text = '', thought } of candidate?.content?.parts ?? []) {
      if (thought) continue;
      reply.text += text;
      chat.write(text);
    }
    if (candidate?.groundingMetadata)
      reply.metadata = { ...reply.metadata, ...candidate.groundingMetadata };
  }
  if (verdictOf(GEMINI_FINISHES, reply.finish) !== 'done')
    throw aiErrors.refusal('provider_failed');
}

function usageOf({ turns }: Chat, { text, counts = {}, metadata }: Reply): AnswerUsage {
  const guess = estimateUsage(turns, text);
  return {
    tokensRead:
      (counts.promptTokenCount ?? guess.tokensRead) + (counts.toolUsePromptTokenCount ?? 0),
    tokensWritten:
      (counts.candidatesTokenCount ?? guess.tokensWritten) + (counts.thoughtsTokenCount ?? 0),
    searches: metadata?.webSearchQueries?.length ?? 0,
  };
}

/** Gemini counts its thinking against the limit, and could otherwise leave a short answer no room. */
const THINKING_TOKENS = 1024;

/** `media` goes with the first turn. A refusal arrives inside a 200. */
export async function askGemini(
  gemini: Gemini,
  chat: Chat,
  {
    media = [],
    grounded,
    responseSchema,
    answerTokens = MAX_ANSWER_TOKENS,
  }: { media?: MediaPart[]; grounded?: boolean; responseSchema?: object; answerTokens?: number },
): Promise<{ grounding?: Grounding; usage: AnswerUsage }> {
  const contents = chat.turns.map(({ role, text, media: own = [] }, index) => ({
    role,
    parts: [...(index === 0 ? media : []), ...own, { text }],
  }));
  if (contents.some(({ parts }) => parts.some((part) => 'fileData' in part)))
    await requireTokens(gemini, chat, contents);
  const request = {
    contents,
    systemInstruction: { parts: [{ text: chat.instruction }] },
    tools: grounded ? [{ googleSearch: {} }] : undefined,
    generationConfig: {
      maxOutputTokens: Math.min(MAX_ANSWER_TOKENS, answerTokens + THINKING_TOKENS),
      thinkingConfig: { thinkingLevel: 'LOW' },
      ...(responseSchema && { responseMimeType: 'application/json', responseSchema }),
    },
  };
  const reply: Reply = { text: '', finish: '' };
  const spend = (): AnswerUsage => {
    const usage = usageOf(chat, reply);
    chat.spend({
      geminiRead: usage.tokensRead,
      geminiWritten: usage.tokensWritten,
      searches: usage.searches,
    });
    return usage;
  };

  try {
    const path = `models/${chat.model}:streamGenerateContent?alt=sse`;
    await readReply(await gemini.post(path, request, chat.signal), chat, reply);
  } catch (error) {
    if (mayBeBilled(error)) spend();
    throw error;
  }
  return { usage: spend(), grounding: reply.metadata && groundingOf(reply.metadata) };
}
