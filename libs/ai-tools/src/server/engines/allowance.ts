import { chatTool, MAX_ANSWER_TOKENS } from '../../contract';
import type { Task } from '../pipeline/pipeline';
import { estimateTokens } from '../providers/chat';
import type { Job } from '../schema';
import { readRates } from '../settings';
import { rememberedUpTo } from '../threads/memory';

/** Whatever prices an operator sets, there is room for an answer. */
const LEAST_ANSWER_TOKENS = 512;
/** Of a fixed price, what may go on reading words. The rest is kept for the answer. */
const READING_SHARE = 1 / 3;

/** What a question is told of the past, and how long its answer may be. */
export interface Allowance {
  past: Job[];
  answerTokens: number;
}

const tokensOf = ({ prompt, text }: Job): number => estimateTokens(prompt + text);

/** Its answer's end, so that "go on" still means something. */
function endOf(job: Job, tokens: number): Job[] {
  const bytes = Buffer.from(job.text);
  const room = 4 * Math.floor(tokens - estimateTokens(job.prompt) - 1);
  if (room <= 0) return [];
  const end = bytes.subarray(-room).toString();
  return [{ ...job, text: `…${end.replace(/^\uFFFD+/, '')}` }];
}

function newestWithin(past: readonly Job[], tokens: number): Job[] {
  const kept: Job[] = [];
  let left = tokens;
  for (const job of past.toReversed()) {
    if (tokensOf(job) > left) return kept.length > 0 ? kept : endOf(job, left);
    left -= tokensOf(job);
    kept.unshift(job);
  }
  return kept;
}

/**
 * A metered answer pays for what it uses. A fixed price buys the words that it would buy in chat,
 * or any picture would make a long conversation cheaper than it is without one.
 */
export async function allowanceOf(
  { db, job, tool }: Task,
  instruction: string,
): Promise<Allowance> {
  const remembered = await rememberedUpTo(db, job.parentId);
  if (tool.metered) return { past: remembered, answerTokens: MAX_ANSWER_TOKENS };

  const { tokensRead = 0, tokensWritten = 0 } = await readRates(db, chatTool);
  // The rates are for a thousand tokens.
  const paid = 1000 * job.price;
  const asked = estimateTokens(instruction + job.prompt);
  const readable = tokensRead ? (paid * READING_SHARE) / tokensRead : Infinity;
  const past = newestWithin(remembered, readable - asked);
  const read = past.reduce((sum, turn) => sum + tokensOf(turn), asked);
  const writable = tokensWritten ? (paid - read * tokensRead) / tokensWritten : Infinity;
  return {
    past,
    answerTokens: Math.min(MAX_ANSWER_TOKENS, Math.max(LEAST_ANSWER_TOKENS, Math.floor(writable))),
  };
}

/** So that a short allowance gives a whole answer, and not the first part of a long one. */
export const withLength = (instruction: string, { answerTokens }: Allowance): string =>
  answerTokens < MAX_ANSWER_TOKENS
    ? `${instruction}\nKeep within ${Math.floor(answerTokens / 3)} words. If more is needed, end by offering to go on.`
    : instruction;
