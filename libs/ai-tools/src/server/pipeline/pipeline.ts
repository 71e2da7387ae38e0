import type { Db } from '@krapao/db';
import type { Platform } from '@krapao/http';
import { defineJob, type Job as Queue } from '@krapao/jobs';
import type { DocumentPurpose, Purpose } from '@krapao/media/contract';
import type { Library, StoredFile } from '@krapao/media/server';
import { commonErrors } from '@krapao/protocol';
import { inArray } from 'drizzle-orm';
import {
  TOOLS,
  type AnswerUsage,
  type EngineName,
  type Grounding,
  type ListedTool,
  type Tool,
} from '../../contract';
import type { Used } from '../costs/rates';
import type { Billing } from '../ports';
import type { Content } from '../providers/send';
import { jobs, type Job, type Thread } from '../schema';

export interface Task {
  db: Db;
  tool: Tool;
  job: Job;
  thread: Thread;
  files: StoredFile[];
  isAdult: boolean;
  /** Fires when the job is stopped, lost or out of time. */
  signal: AbortSignal;
  /** Adds to the job's text, which the member sees as it grows. */
  write(text: string): void;
  /** Notes what a provider will bill, whether or not the job then succeeds. */
  spend(used: Used): void;
  /** Streams a result to storage, so that none waits in memory. It is kept if the outcome lists it. */
  keep(purpose: Purpose | DocumentPurpose, content: Content): Promise<StoredFile>;
}

export interface Outcome {
  model: string;
  grounding?: Grounding;
  usage?: AnswerUsage;
  files?: StoredFile[];
  /** One for each file. */
  captions?: string[];
  /** How many more files were ordered. */
  missing?: number;
  /** Why those did not come. */
  failures?: unknown[];
  /** Of a partial result, such as three pictures of four. */
  share?: { delivered: number; ordered: number };
}

/** Does the jobs of a family of tools. It calls its provider once, and fails by an `aiErrors` refusal. */
export interface Engine {
  /** Its text comes piece by piece, so the member may stop it. */
  streams?: true;
  /** The jobs that a replica runs at once, if not eight. */
  atOnce?: number;
  /** The storage that a member must have free before a job is accepted. */
  resultBytes?: number;
  barred(tool: Tool, isAdult: boolean): ListedTool['barred'];
  run(task: Task): Promise<Outcome>;
}

export interface Pipeline {
  platform: Platform;
  billing: Billing;
  library: Library;
  engines: Record<EngineName, Engine>;
}

export const ACTIVE = inArray(jobs.status, ['waiting', 'running']);

export const queueOf = (engine: EngineName): Queue<{ jobId: string }> =>
  defineJob(`ai-tools.${engine}`);

export function requireTool(id: string): Tool {
  const tool = TOOLS.find((listed) => listed.id === id);
  if (!tool) throw commonErrors.refusal('invalid_input', { field: 'tool', problem: 'is unknown' });
  return tool;
}
