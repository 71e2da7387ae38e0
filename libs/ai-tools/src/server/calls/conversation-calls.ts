import { onlyRow } from '@krapao/db';
import { handle, type Handler, type Platform } from '@krapao/http';
import {
  exportThread,
  fileThread,
  getJob,
  listFolders,
  mostPrice,
  quoteReading,
  renameFolder,
  showVersion,
  speechTool,
} from '../../contract';
import { readRates } from '../settings';
import { showVersionOf } from '../threads/branch';
import type { threadExport } from '../threads/export-thread';
import { fileOwnThread, foldersOf, renameOwnFolder } from '../threads/filing';
import { requireThread } from '../threads/open-thread';
import { requireJob } from '../threads/read-job';
import { languageOf, spokenTextOf } from '../threads/reading';
import { showJobs } from '../threads/show-jobs';

export function conversationCalls(
  { keys }: Platform,
  download: ReturnType<typeof threadExport>,
): Handler[] {
  return [
    handle(getJob, async ({ db, caller, input }) =>
      onlyRow(await showJobs(db, keys, [await requireJob(db, caller.memberId, input.jobId)])),
    ),
    handle(showVersion, async ({ db, caller, input }) => {
      await db.transaction((tx) => showVersionOf(tx, caller.memberId, input.jobId));
      return {};
    }),
    handle(quoteReading, async ({ db, caller, input }) => {
      const prompt = spokenTextOf(await requireJob(db, caller.memberId, input.jobId));
      const rates = await readRates(db, speechTool);
      return {
        priceHundredths: mostPrice(speechTool, rates, { prompt, files: [], options: {} }),
        language: languageOf(prompt),
      };
    }),
    handle(listFolders, ({ db, caller }) => foldersOf(db, caller.memberId)),
    handle(fileThread, async ({ db, caller, input }) => {
      await db.transaction((tx) => fileOwnThread(tx, caller.memberId, input));
      return {};
    }),
    handle(renameFolder, async ({ db, caller, input }) => {
      await db.transaction((tx) => renameOwnFolder(tx, caller.memberId, input));
      return {};
    }),
    handle(exportThread, async ({ db, caller: { memberId }, input }) => {
      await requireThread(db, memberId, input.threadId);
      return download.link(db.now(), { ...input, memberId });
    }),
  ];
}
