import { parseInput } from '@krapao/http';
import { invalidInput } from '@krapao/protocol';
import * as z from 'zod/mini';
import type { Queryable } from '@krapao/db';
import { mediaErrors } from '@krapao/media/contract';
import { requireRoom, type StoredFile } from '@krapao/media/server';
import { readSetting } from '@krapao/settings';
import { and, eq } from 'drizzle-orm';
import {
  aiErrors,
  charactersIn,
  MAX_JOBS_AT_ONCE,
  MAX_PROMPT_CHARACTERS,
  type Slot,
  type Tool,
  type ToolOptions,
} from '../../contract';
import { jobs } from '../schema';
import { aiSettings } from '../settings';
import { findForbidden } from './forbidden-words';
import { ACTIVE } from './pipeline';

/** A refusal for forbidden words gives the prompt without them as `cleaned`, and an option as `cleaned.<name>`. */
export async function requirePrompt(
  db: Queryable,
  tool: Tool,
  prompt: string,
  options: ToolOptions,
): Promise<void> {
  if (!prompt && !tool.withoutPrompt) throw aiErrors.refusal('prompt_missing');
  const length = charactersIn(prompt);
  if (length > MAX_PROMPT_CHARACTERS) {
    throw aiErrors.refusal('prompt_too_long', { length, max: MAX_PROMPT_CHARACTERS });
  }
  const list = await readSetting(db, aiSettings.forbiddenWords);
  const checked = [
    { key: 'cleaned', text: prompt },
    ...(tool.promptOptions ?? []).map((name) => ({ key: `cleaned.${name}`, text: options[name] })),
  ].map(({ key, text }) => ({ key, ...findForbidden(String(text), list) }));
  const words = [...new Set(checked.flatMap(({ found }) => found))].join(', ');
  if (!words) return;
  const cleaned = Object.fromEntries(checked.map((text) => [text.key, text.cleaned]));
  throw aiErrors.refusal('forbidden_words', { words, ...cleaned });
}

export function requireOptions(tool: Tool, given: ToolOptions): ToolOptions {
  if (!tool.options) return {};
  return parseInput(z.object({ options: tool.options }), { options: given }).options as ToolOptions;
}

function requireFit(file: StoredFile, fits: boolean | undefined): void {
  const { width, height } = file;
  if (fits === false) throw aiErrors.refusal('image_size_unsupported', { width, height });
}

function requireSlots(
  slots: readonly Slot[],
  files: readonly StoredFile[],
  options: ToolOptions,
): void {
  const filled = slots.flatMap((slot) => {
    const file = files.find(({ purpose }) => purpose === slot.purpose.name);
    if (!file && !slot.optional) throw aiErrors.refusal('files_wrong');
    return file ? { slot, file } : [];
  });
  if (filled.length !== files.length) throw aiErrors.refusal('files_wrong');
  for (const { slot, file } of filled) requireFit(file, slot.fits(file, options));
}

export function requireInputs(
  { inputs, slots }: Tool,
  files: readonly StoredFile[],
  options: ToolOptions,
): void {
  if (!inputs) return requireSlots(slots ?? [], files, options);
  const input = inputs.find(({ purpose }) => files.every((file) => file.purpose === purpose.name));
  if (!input || files.length === 0 || files.length > input.max)
    throw aiErrors.refusal('files_wrong');
  for (const file of files) requireFit(file, input.fits?.(file));
}

export function requireComplete(
  tool: Tool,
  order: Parameters<NonNullable<Tool['lacks']>>[0],
): void {
  const lacking = tool.lacks?.(order);
  if (lacking) throw invalidInput('options', lacking);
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
