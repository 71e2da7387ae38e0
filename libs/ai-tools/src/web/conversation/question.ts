import {
  CHAT_PICTURE_TOOLS,
  chatTool,
  isConversation,
  mostPrice,
  quoteTurn,
  toolsOfTurn,
  type ListedTool,
  type ShownJob,
  type ShownThread,
  type Tool,
} from '../../contract';
import type { Draft } from '../job/use-work';

export interface Question extends Draft {
  /** The picture tool that draws it, in place of an answer. */
  drawsWith?: string;
  /** The turn that it follows, if not the last. */
  parentId?: string | null;
}

export interface Quote {
  price: number;
  /** The price is the most that it can cost. */
  isMetered: boolean;
  barred: ListedTool['barred'];
}

export const listedAs = (tools: ListedTool[], id: string): ListedTool | undefined =>
  tools.find((listed) => listed.id === id);

export const ratesIn = (tools: ListedTool[], id: string): Record<string, number> =>
  Object.fromEntries(
    listedAs(tools, id)?.rates.map(({ name, hundredths }) => [name, hundredths]) ?? [],
  );

/** The best that is on, or else the one whose bar can be told. */
export const drawingToolIn = (tools: ListedTool[] = []): string | undefined =>
  CHAT_PICTURE_TOOLS.find((id) => listedAs(tools, id)?.barred === null) ?? CHAT_PICTURE_TOOLS[0];

/** What the server will work out again. */
export function quoteOf(tools: ListedTool[], tool: Tool, question: Question): Quote {
  const { prompt, options, drawsWith } = question;
  const barOf = (ids: string[]): Quote['barred'] =>
    ids.map((id) => listedAs(tools, id)?.barred).find(Boolean) ?? null;
  if (drawsWith) {
    const price = ratesIn(tools, drawsWith).picture ?? 0;
    return { price, isMetered: false, barred: barOf([drawsWith]) };
  }
  const files = question.files.map(({ purpose, document }) => ({
    purpose,
    pages: document?.pages ?? null,
    milliseconds: document?.milliseconds ?? null,
  }));
  const turn = { files, webSearch: options.webSearch === true };
  const needed = tool === chatTool ? toolsOfTurn(turn) : [tool];
  return {
    price:
      tool === chatTool
        ? quoteTurn(({ id }) => ratesIn(tools, id), turn).most
        : mostPrice(tool, ratesIn(tools, tool.id), { prompt, files, options }),
    isMetered: needed[0]?.metered ?? false,
    barred: barOf([tool, ...needed].map(({ id }) => id)),
  };
}

/** A turn's question as it was asked, to be asked again in its place. */
export function questionOf(job: ShownJob, thread: ShownThread): Question {
  return {
    prompt: job.prompt,
    files: thread.tool === chatTool.id ? job.files : thread.files,
    options: job.options,
    drawsWith: isConversation(job.tool) ? undefined : job.tool,
    parentId: job.parentId,
    isRetry: true,
  };
}
