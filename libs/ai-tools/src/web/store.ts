import { defineStore } from '@krapao/api-client';
import type { ToolOptions, Voice } from '../contract';
import type { Photo } from './pictures/canvas/photo';

/** The pictures of one tool's draft. Only the latest are kept, since they take a phone's memory. */
export interface Photos {
  tool: string;
  source?: Photo;
  reference?: Photo;
  /** The thread that they were sent to, if they have not changed since. */
  sentAs?: string;
}

interface AiState {
  /** What has been typed and not sent, by tool. */
  prompts: Record<string, string>;
  /** An order without an answer yet. Sent again, it keeps its key and so is charged once. */
  unanswered: { order: string; key: string } | null;
  voice: Voice | null;
  /** What has been chosen, by picture tool. */
  options: Record<string, ToolOptions>;
  photos: Photos | null;
  /** Whether a copy of them may be found after a reload. */
  hasKeptPhotos: boolean;
}

export const useAiStore = defineStore<AiState>(
  { prompts: {}, unanswered: null, voice: null, options: {}, photos: null, hasKeptPhotos: false },
  { persistAs: 'ai-tools', inMemoryOnly: ['photos'] },
);
