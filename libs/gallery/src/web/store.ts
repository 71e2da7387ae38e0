import { defineStore } from '@krapao/api-client';

export interface SyncOutcome {
  added: number;
  /** Before it was cut off. */
  earlier: number;
  duplicates: number;
  left: number;
  refused: { name: string; error: unknown }[];
  /** Why it stopped before the end. */
  error?: unknown;
}

interface SyncState {
  progress?: { step: 'checking' | 'uploading'; done: number; total: number };
  outcome?: SyncOutcome;
  /** An unfinished sync resumes by itself only once each time the app is opened. */
  hasRun: boolean;
  /** This phone has no copy of some photos that the sync still waits for. */
  lacksCopies?: boolean;
}

export const useSync = defineStore<SyncState>({ hasRun: false });
