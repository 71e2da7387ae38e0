import { Refusal } from '@krapao/protocol';
import type { AnswerUsage } from '../../contract';
import type { Used } from '../costs/rates';
import type { MediaPart } from './gemini/generate';

export interface Turn {
  role: 'user' | 'model';
  text: string;
  /** Only Gemini is given any. */
  media?: MediaPart[];
}

/** A conversation to be answered, whoever the provider is. */
export interface Chat {
  model: string;
  instruction: string;
  turns: Turn[];
  signal: AbortSignal;
  write(text: string): void;
  spend(used: Used): void;
}

/** A token is about four bytes of English, and more of Thai. */
export const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / 4);

/** For an answer that ended before its provider said what it used. */
export function estimateUsage(turns: readonly { text: string }[], answer: string): AnswerUsage {
  const tokensRead = estimateTokens(turns.map(({ text }) => text).join(''));
  return { tokensRead, tokensWritten: estimateTokens(answer), searches: 0 };
}

/** Whether a call that failed may still be billed: one that the provider turned away is not. */
export const mayBeBilled = (error: unknown): boolean =>
  !(error instanceof Refusal && 'status' in error.details);
