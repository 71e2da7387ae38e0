import type { Db } from '@krapao/db';
import { handle, type Platform, type ServerModule } from '@krapao/http';
import { onJob, onSchedule } from '@krapao/jobs';
import { addMs, HOUR_MS } from '@krapao/thai';
import { and, eq, lt } from 'drizzle-orm';
import { listGalleryPictures, type DocumentPurpose, type Purpose } from '../contract';
import { FILE_KEY_PURPOSE } from './encryption';
import { discardWhere, removeOrphans } from './files';
import { galleryPictures } from './gallery-pictures';
import { createLibrary } from './library';
import { personalData } from './personal-data';
import { clearStaleSpools } from './spool';
import { quotaMb } from './quota';
import { partName } from './resumable/parts';
import { discardAbandoned, removeParts } from './resumable/unfinished';
import { serveChatCopies } from './routes/chat-copies';
import { serveFiles } from './routes/download';
import { serveResumable } from './routes/resumable';
import { createReceiver, serveUploads } from './routes/upload';
import { files } from './schema';
import { openStore } from './store/open-store';
import type { Offered } from './uploader';

const UNATTACHED_MS = 24 * HOUR_MS;

export interface ModuleWithUploads extends ServerModule {
  uploads?: readonly (Purpose | DocumentPurpose)[];
  /** Whose pass this is, for its purposes that are uploaded by one. It refuses a bad pass. */
  memberOfPass?(db: Db, pass: string): Promise<string>;
}

async function sweep(db: Db): Promise<void> {
  const old = lt(files.uploadedAt, addMs(db.now(), -UNATTACHED_MS));
  await db.transaction((tx) => discardWhere(tx, and(eq(files.attached, false), old)));
  await discardAbandoned(db);
  await clearStaleSpools();
}

/** `allModules` is the port to the purposes that other libraries declare. */
export function mediaModule(
  platform: Platform,
  allModules: () => readonly ModuleWithUploads[],
): ServerModule {
  const { keys, env, publicUrl } = platform;
  const library = createLibrary(platform);
  const store = openStore(env);
  const purposes = (): Offered[] =>
    allModules().flatMap(({ uploads = [], memberOfPass }) =>
      uploads.map((purpose) => ({ ...purpose, memberOfPass })),
    );
  return {
    name: 'media',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [
      handle(listGalleryPictures, ({ db, caller, input }) =>
        galleryPictures(db, keys, caller.memberId, input.cursor),
      ),
    ],
    routes(app, context) {
      const receiver = createReceiver(context, { keys, library, purposes });
      serveUploads(app, receiver);
      serveResumable(app, { db: context.db, keys, store }, receiver);
      serveFiles(app, context, { keys, library });
      serveChatCopies(app, context, { keys, library });
    },
    workers: [
      onJob(
        removeOrphans,
        async ({ ids }, { db }) => {
          for (const id of ids) await library.removeIfOrphan(db, id);
        },
        { retries: 12 },
      ),
      onJob(
        removeParts,
        async ({ ids }) => {
          for (const id of ids) await store.remove(partName(id));
        },
        { retries: 12 },
      ),
      onSchedule('17 * * * *', 'media.sweep', sweep),
    ],
    settings: [quotaMb],
    sealed: {
      'media.files.wrapped_key': FILE_KEY_PURPOSE,
      'media.uploads.wrapped_key': FILE_KEY_PURPOSE,
    },
    personalData: personalData(keys, (env.API_BASE_URL || publicUrl).replace(/\/+$/, '')),
  };
}
