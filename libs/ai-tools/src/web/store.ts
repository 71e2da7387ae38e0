import { defineStore } from '@krapao/api-client';
import type { Voice } from '../contract';

interface AiState {
  /** What has been typed and not sent, by tool. */
  prompts: Record<string, string>;
  /** An order without an answer yet. Sent again, it keeps its key and so is charged once. */
  unanswered: { order: string; key: string } | null;
  voice: Voice | null;
}

export const useAiStore = defineStore<AiState>(
  { prompts: {}, unanswered: null, voice: null },
  { persistAs: 'ai-tools' },
);
