import type { Tx } from '@krapao/db';
import { attachFile } from '@krapao/media/server';
import {
  AI_AUDIO,
  aiErrors,
  CHAT_PICTURE_TOOLS,
  chatTool,
  isConversation,
  speechTool,
  transcriptTool,
  type Order,
} from '../../contract';
import type { Job, Thread } from '../schema';
import { requireIdle, requireTurnOf } from './branch';
import { rememberedUpTo } from './memory';
import { addFiles, openThread, requireThread } from './open-thread';
import { spokenTextOf } from './reading';

/** Where in its thread an order goes, and what it reads there. */
export type Place = Pick<Job, 'parentId' | 'number' | 'isAside' | 'files' | 'prompt'> & {
  thread: Thread;
};

const ASIDES = [speechTool.id, transcriptTool.id];

/** Its text is an answer's, and not the order's own. */
export const readsAloud = ({ tool, parentId }: Order): boolean =>
  tool === speechTool.id && Boolean(parentId);

async function placeAside(tx: Tx, thread: Thread, order: Order): Promise<Place> {
  const aside = { isAside: true, files: [], thread };
  if (order.tool === transcriptTool.id) {
    const files = order.files.map((file) => ({ ...file, carried: false }));
    // Not among the thread's files, since the recording goes as soon as its job ends.
    for (const { id } of files) await attachFile(tx, AI_AUDIO, thread.memberId, id);
    return { ...aside, files, parentId: null, number: 0, prompt: '' };
  }
  if (!order.parentId) throw aiErrors.refusal('result_not_found');
  const answer = await requireTurnOf(tx, thread, order.parentId);
  const prompt = spokenTextOf(answer);
  return { ...aside, parentId: answer.id, number: answer.number + 1, prompt };
}

async function placeInChat(
  tx: Tx,
  thread: Thread,
  { files }: Order,
  parentId: string | null,
): Promise<Pick<Place, 'thread' | 'files'>> {
  if (new Set(files.map(({ id }) => id)).size < files.length) throw aiErrors.refusal('files_wrong');
  const isIn = (list: { id: string }[], { id }: { id: string }): boolean =>
    list.some((file) => file.id === id);
  const fresh = files.filter((file) => !isIn(thread.files, file));
  const before = fresh.length < files.length ? await rememberedUpTo(tx, parentId) : [];
  const lastRead = before.findLast(({ engine }) => engine === 'answer')?.files ?? [];
  return {
    thread: await addFiles(tx, thread, fresh),
    files: files.map((file) => ({ ...file, carried: isIn(lastRead, file) })),
  };
}

/** It opens the thread and attaches the files where they are new. The member's row must be locked. */
export async function findPlace(tx: Tx, memberId: string, order: Order): Promise<Place> {
  const thread = order.threadId
    ? await requireThread(tx, memberId, order.threadId)
    : await openThread(tx, memberId, order);
  const branches = isConversation(thread.tool);
  if (branches && ASIDES.includes(order.tool)) return placeAside(tx, thread, order);

  const isChat = thread.tool === chatTool.id;
  const belongs = thread.tool === order.tool || (isChat && CHAT_PICTURE_TOOLS.includes(order.tool));
  if (!belongs || (order.parentId && !branches)) throw aiErrors.refusal('result_not_found');
  await requireIdle(tx, thread.id);

  const parentId = branches && order.parentId !== undefined ? order.parentId : thread.headId;
  const number = parentId ? (await requireTurnOf(tx, thread, parentId)).number + 1 : 1;
  const turn = { parentId, number, isAside: false, prompt: order.prompt };
  if (isChat) return { ...turn, ...(await placeInChat(tx, thread, order, parentId)) };
  const given = thread.headId ? [] : order.files;
  return { ...turn, files: null, thread: await addFiles(tx, thread, given) };
}
