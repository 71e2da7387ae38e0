import type { Queryable } from '@krapao/db';
import { REMEMBERED_TOKENS } from '../../contract';
import { estimateTokens } from '../providers/chat';
import type { Job } from '../schema';
import { readBranch } from './branch';

// An answer's price has a ceiling, so what it is told of the past is bounded.
export const REMEMBERED_TURNS = 30;

const wasAnswered = ({ status }: Job): boolean => status === 'done' || status === 'stopped';

interface Memory {
  /** Oldest first. */
  answered: Job[];
  /** The `number` of the oldest turn that fits, if an older one does not. */
  from: number | null;
}

/** What a question is told of the branch that it follows. */
export function memoryOf(branch: readonly Job[]): Memory {
  const answered: Job[] = [];
  let from = 1;
  let tokens = 0;
  for (const job of branch.slice(-REMEMBERED_TURNS).reverse()) {
    if (wasAnswered(job)) {
      tokens += estimateTokens(job.prompt + job.text);
      // The last answer is always told, or "go on" would mean nothing.
      if (tokens > REMEMBERED_TOKENS && answered.length > 0) break;
      answered.unshift(job);
    }
    from = job.number;
  }
  return { answered, from: from > 1 ? from : null };
}

/** The exchanges that a question after this turn is told, oldest first. */
export async function rememberedUpTo(db: Queryable, turnId: string | null): Promise<Job[]> {
  return memoryOf(await readBranch(db, turnId, REMEMBERED_TURNS)).answered;
}
