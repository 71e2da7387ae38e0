import type { Queryable } from '@krapao/db';
import { mediaErrors } from '@krapao/media/contract';
import { requireRoom, type StoredFile } from '@krapao/media/server';
import { commonErrors } from '@krapao/protocol';
import { readSetting } from '@krapao/settings';
import { and, eq } from 'drizzle-orm';
import {
  aiErrors,
  charactersIn,
  MAX_JOBS_AT_ONCE,
  MAX_PROMPT_CHARACTERS,
  type Tool,
  type ToolOptions,
} from '../../contract';
import { jobs } from '../schema';
import { aiSettings } from '../settings';
import { findForbidden } from './forbidden-words';
import { ACTIVE } from './pipeline';

export async function requirePrompt(db: Queryable, tool: Tool, prompt: string): Promise<void> {
  if (!prompt && !tool.withoutPrompt) throw aiErrors.refusal('prompt_missing');
  const length = charactersIn(prompt);
  if (length > MAX_PROMPT_CHARACTERS) {
    throw aiErrors.refusal('prompt_too_long', { length, max: MAX_PROMPT_CHARACTERS });
  }
  const { found, cleaned } = findForbidden(
    prompt,
    await readSetting(db, aiSettings.forbiddenWords),
  );
  if (found.length > 0)
    throw aiErrors.refusal('forbidden_words', { words: found.join(', '), cleaned });
}

export function requireOptions(tool: Tool, given: ToolOptions): ToolOptions {
  const parsed = tool.options?.safeParse(given);
  if (!parsed || parsed.success) return (parsed?.data ?? {}) as ToolOptions;
  const [issue] = parsed.error.issues;
  throw commonErrors.refusal('invalid_input', {
    field: ['options', ...(issue?.path ?? [])].join('.'),
    problem: issue?.message ?? '',
  });
}

export function requireInputs({ inputs }: Tool, files: readonly StoredFile[]): void {
  if (!inputs && files.length === 0) return;
  const input = inputs?.find(({ purpose }) => files.every((file) => file.purpose === purpose.name));
  if (!input || files.length === 0 || files.length > input.max)
    throw aiErrors.refusal('files_wrong');
  const misfit = files.find((file) => input.fits?.(file) === false);
  if (misfit) {
    throw aiErrors.refusal('image_size_unsupported', {
      width: misfit.width,
      height: misfit.height,
    });
  }
}

/** The member's own count is exact while their row is locked. The queue's need not be. */
export async function requireTurn(db: Queryable, memberId: string, tool: Tool): Promise<void> {
  if ((await db.$count(jobs, and(eq(jobs.memberId, memberId), ACTIVE))) >= MAX_JOBS_AT_ONCE) {
    throw aiErrors.refusal('too_many_jobs', { max: MAX_JOBS_AT_ONCE });
  }
  const waiting = await db.$count(
    jobs,
    and(eq(jobs.engine, tool.engine), eq(jobs.status, 'waiting')),
  );
  if (waiting >= (await readSetting(db, aiSettings.maxWaiting))) {
    throw aiErrors.refusal('queue_busy', { waiting });
  }
}

export async function requireStorage(
  db: Queryable,
  memberId: string,
  bytes: number,
): Promise<void> {
  await requireRoom(db, memberId, bytes).catch(asStorageFull);
}

export function asStorageFull(error: unknown): never {
  throw mediaErrors.is(error, 'quota_exceeded') ? aiErrors.refusal('storage_full') : error;
}
