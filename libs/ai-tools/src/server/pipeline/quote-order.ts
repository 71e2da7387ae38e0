import type { Queryable } from '@krapao/db';
import type { StoredFile } from '@krapao/media/server';
import { isAdult, requireMember } from '@krapao/member/server';
import {
  aiErrors,
  CHAT_INPUTS,
  chatTool,
  mostPrice,
  quoteTurn,
  toolsOfTurn,
  type Tool,
  type ToolOptions,
} from '../../contract';
import { isOn, readRates } from '../settings';
import { type Pipeline, requireTool } from './pipeline';
import { requireComplete, requireInputs } from './validate';

export async function requireOffered(
  db: Queryable,
  { engines }: Pipeline,
  memberId: string,
  toolId: string,
): Promise<void> {
  const tool = requireTool(toolId);
  const adult = isAdult(await requireMember(db, memberId), db.now());
  const barred = (await isOn(db, tool)) ? engines[tool.engine].barred(tool, adult) : 'unavailable';
  if (barred) throw aiErrors.refusal(barred);
}

interface Asked {
  prompt: string;
  files: StoredFile[];
  options: ToolOptions;
}

/** Whose job an order is, and the least and the most that it can cost. */
interface Quote {
  tool: Tool;
  least: number;
  most: number;
}

function requireChatFiles(files: readonly StoredFile[]): void {
  let taken = 0;
  for (const { purpose, tool } of CHAT_INPUTS) {
    const own = files.filter((file) => file.purpose === purpose.name);
    if (own.length > 0) requireInputs(tool, own, {});
    taken += own.length;
  }
  if (taken < files.length) throw aiErrors.refusal('files_wrong');
}

/** A tool that is off, or closed to this member, is so in a chat too. */
async function quoteChat(
  db: Queryable,
  pipeline: Pipeline,
  memberId: string,
  { files, options }: Asked,
): Promise<Quote> {
  requireChatFiles(files);
  const turn = { files, webSearch: options.webSearch === true };
  const tools = toolsOfTurn(turn);
  const rates = new Map<Tool, Record<string, number>>();
  for (const tool of tools) {
    if (tool !== chatTool) await requireOffered(db, pipeline, memberId, tool.id);
    rates.set(tool, await readRates(db, tool));
  }
  return { tool: tools[0], ...quoteTurn((tool) => rates.get(tool) ?? {}, turn) };
}

/** It refuses files that the tool does not take. */
export async function quoteOrder(
  db: Queryable,
  pipeline: Pipeline,
  memberId: string,
  tool: Tool,
  asked: Asked,
): Promise<Quote> {
  if (tool === chatTool) return quoteChat(db, pipeline, memberId, asked);
  requireInputs(tool, asked.files, asked.options);
  requireComplete(tool, { ...asked, purposes: asked.files.map(({ purpose }) => purpose) });
  const rates = await readRates(db, tool);
  return { tool, least: tool.price(rates, asked), most: mostPrice(tool, rates, asked) };
}
