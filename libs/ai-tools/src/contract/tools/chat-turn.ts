import { mostForUsage } from './metering';
import { audioTool, chatTool, documentTool, searchTool, visionTool } from './text';
import type { Measures, Tool } from './tool';

/** The tools whose threads are conversations: they branch, and can be read aloud and dictated into. */
export const CONVERSATION_TOOLS: readonly Tool[] = [
  chatTool,
  searchTool,
  documentTool,
  audioTool,
  visionTool,
];

export const isConversation = (toolId: string): boolean =>
  CONVERSATION_TOOLS.some(({ id }) => id === toolId);

/** What draws a picture in a chat, best first. Each has one rate, `picture`. */
export const CHAT_PICTURE_TOOLS: readonly string[] = ['textToImage', 'flux'];

/** What one question in a chat may read: each kind within its own tool's limit. */
export const CHAT_INPUTS = CONVERSATION_TOOLS.flatMap((tool) =>
  (tool.inputs ?? []).map((input) => ({ ...input, tool })),
);

export interface ChatTurn {
  files: readonly (Measures & { purpose?: string })[];
  webSearch?: boolean;
}

const filesFor = (tool: Tool, { files }: ChatTurn): ChatTurn['files'] =>
  files.filter((file) => tool.inputs?.some(({ purpose }) => purpose.name === file.purpose));

/** The tools whose work a question needs. It is the first one's job, and metered as that one is. */
export function toolsOfTurn(turn: ChatTurn): [Tool, ...Tool[]] {
  const [lead = chatTool, ...others] = CONVERSATION_TOOLS.filter((tool) =>
    tool.grounded ? turn.webSearch : filesFor(tool, turn).length > 0,
  );
  return [lead, ...others];
}

/**
 * A question costs in chat what it would in its own tool. One that needs several pays for every
 * file, and for the answer once, at the highest of their rates.
 */
export function quoteTurn(
  ratesOf: (tool: Tool) => Record<string, number>,
  turn: ChatTurn,
): { least: number; most: number } {
  const tools = toolsOfTurn(turn);
  const parts = tools.map((tool) => {
    const priceWith = (files: ChatTurn['files']): number =>
      tool.price(ratesOf(tool), { prompt: '', options: {}, files });
    return { answer: priceWith([]), files: priceWith(filesFor(tool, turn)) - priceWith([]) };
  });
  const least = parts.reduce(
    (sum, { files }) => sum + files,
    Math.max(...parts.map(({ answer }) => answer)),
  );
  return { least, most: least + mostForUsage(tools[0], ratesOf(tools[0])) };
}
