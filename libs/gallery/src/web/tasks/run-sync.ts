import { hasSession, refreshAfter, request } from '@krapao/api-client';
import { beginSync, closeTask, keepPhoto, type Sync } from '../../contract';
import { useSync, type SyncOutcome } from '../store';
import { fingerprintOf, isBadFile, sendPhoto } from './send-photo';
import { clearStash, readStash, stashPhotos, type Photos } from './stash';

// One is shrunk while another travels. More would strain a cheap phone's memory.
const AT_ONCE = 2;
// The screen is read again once, at the end.
const QUIETLY = { background: true, refresh: 'skip' } as const;

// The end of a session empties the store, and the copies go with it.
useSync.subscribe((now, before) => {
  if (before.hasRun && !now.hasRun) void clearStash();
});

const report = (step: 'checking' | 'uploading', done: number, total: number): void =>
  useSync.setState({ progress: { step, done, total }, outcome: undefined, hasRun: true });

async function run(work: (outcome: SyncOutcome) => Promise<void>): Promise<void> {
  const outcome: SyncOutcome = { added: 0, earlier: 0, duplicates: 0, left: 0, refused: [] };
  await work(outcome).catch((error: unknown) => (outcome.error = error));
  void refreshAfter(keepPhoto);
  const isOwn = hasSession();
  useSync.setState({ progress: undefined, outcome: isOwn ? outcome : undefined, hasRun: isOwn });
}

async function upload(sync: Sync, photos: Photos, outcome: SyncOutcome): Promise<void> {
  const waiting = [...photos];
  let done = sync.total - sync.pending.length;
  report('uploading', done, sync.total);

  async function work(): Promise<void> {
    for (let next; !outcome.error && (next = waiting.shift());) {
      try {
        await sendPhoto(...next);
        outcome.added += 1;
      } catch (error) {
        if (!isBadFile(error)) return void (outcome.error = error);
        outcome.refused.push({ name: next[1].name, error });
      }
      report('uploading', ++done, sync.total);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  outcome.left = sync.total - done;
  if (outcome.left > 0) return;
  await request(closeTask, { task: 'sync' }, QUIETLY);
  void clearStash();
}

export function syncPhotos(files: File[], albumId?: string): Promise<void> {
  return run(async (outcome) => {
    const photos: Photos = new Map();
    for (const [index, file] of files.entries()) {
      report('checking', index, files.length);
      await fingerprintOf(file).then(
        (fingerprint) => photos.set(fingerprint, file),
        (error: unknown) => outcome.refused.push({ name: file.name, error }),
      );
    }
    const sync = await request(beginSync, { fingerprints: [...photos.keys()], albumId }, QUIETLY);
    const lacking = new Map([...photos].filter(([key]) => sync.pending.includes(key)));
    outcome.duplicates = files.length - outcome.refused.length - lacking.size;
    useSync.setState({ lacksCopies: false });
    void stashPhotos(lacking);
    await upload(sync, lacking, outcome);
  });
}

/** Goes on with the copies that this phone kept, if it has any. */
export async function resumeSync(sync: Sync): Promise<void> {
  useSync.setState({ hasRun: true });
  const photos = await readStash(sync.pending);
  const lacksCopies = photos.size < sync.pending.length;
  useSync.setState({ lacksCopies });
  if (lacksCopies && photos.size === 0) return;
  await run((outcome) => {
    outcome.earlier = sync.total - sync.pending.length;
    return upload(sync, photos, outcome);
  });
}
