import { aiErrors, type Grounding } from '../../../contract';
import { MAX_ANSWER_TOKENS, type Chat } from '../chat';
import { eventsOf } from '../send';
import type { Gemini } from './client';
import type { FileData } from './files';

const MAX_INPUT_TOKENS = 1_000_000;
const FINISHED = ['STOP', 'MAX_TOKENS'];
const REFUSED = /SAFETY|PROHIBITED_CONTENT|BLOCKLIST|SPII|RECITATION/;

export type MediaPart = { fileData: FileData } | { inlineData: { mimeType: string; data: string } };

interface GroundingMetadata {
  groundingChunks?: { web?: { uri: string; title?: string } }[];
  searchEntryPoint?: { renderedContent?: string };
}

interface Chunk {
  promptFeedback?: { blockReason?: string };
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

/** `media` goes with the first turn. A refusal arrives inside a 200. */
export async function askGemini(
  gemini: Gemini,
  chat: Chat,
  { media, grounded }: { media: MediaPart[]; grounded?: boolean },
): Promise<Grounding | undefined> {
  const contents = chat.turns.map(({ role, text }, index) => ({
    role,
    parts: [...(index === 0 ? media : []), { text }],
  }));
  if (media.some((part) => 'fileData' in part)) await requireTokens(gemini, chat, contents);
  const response = await gemini.post(
    `models/${chat.model}:streamGenerateContent?alt=sse`,
    {
      contents,
      systemInstruction: { parts: [{ text: chat.instruction }] },
      tools: grounded ? [{ googleSearch: {} }] : undefined,
      generationConfig: {
        maxOutputTokens: MAX_ANSWER_TOKENS,
        thinkingConfig: { thinkingLevel: 'LOW' },
      },
    },
    chat.signal,
  );

  let finish = '';
  let metadata: GroundingMetadata | undefined;
  for await (const data of eventsOf(response)) {
    const { promptFeedback, candidates: [candidate] = [] } = JSON.parse(data) as Chunk;
    finish = candidate?.finishReason ?? finish;
    if (promptFeedback?.blockReason || REFUSED.test(finish)) throw aiErrors.refusal('refused');
    for (const { text = '', thought } of candidate?.content?.parts ?? [])
      if (!thought) chat.write(text);
    if (candidate?.groundingMetadata) metadata = { ...metadata, ...candidate.groundingMetadata };
  }
  if (!FINISHED.includes(finish)) throw aiErrors.refusal('provider_failed');
  return metadata && groundingOf(metadata);
}
