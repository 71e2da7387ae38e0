import type { Readable } from 'node:stream';
import { DataStore, ERRORS, Server, Upload } from '@tus/server';
import { resumablePath } from '../../contract';
import { requireKindOf, TELLING_BYTES, type Uploader } from '../uploader';
import { addPart, inParts, type Keeping } from './parts';
import { beginUpload, discardUpload, requireUpload } from './unfinished';

/** One uploader's unfinished uploads, as the tus library wants to see them. */
class OwnUploads extends DataStore {
  override extensions = ['creation', 'creation-with-upload', 'termination'];

  constructor(
    private readonly keeping: Keeping,
    private readonly uploader: Uploader,
  ) {
    super();
  }

  override async create(upload: Upload): Promise<Upload> {
    const { db, keys } = this.keeping;
    const { id, size: bytes = 0 } = upload;
    await db.transaction((tx) => beginUpload(tx, keys, this.uploader, { id, bytes }));
    return upload;
  }

  override async getUpload(id: string): Promise<Upload> {
    const { bytes, received } = await requireUpload(this.keeping.db, this.uploader, id);
    return new Upload({ id, size: bytes, offset: received });
  }

  override async write(source: Readable, id: string, offset: number): Promise<number> {
    const upload = await requireUpload(this.keeping.db, this.uploader, id);
    let received = offset;
    // Destroyed, it would turn a refusal into an abort.
    for await (const part of inParts(source.iterator({ destroyOnReturn: false }))) {
      if (received === 0 && part.length >= TELLING_BYTES)
        requireKindOf(this.uploader.purpose, part.subarray(0, TELLING_BYTES));
      if (!(await addPart(this.keeping, upload, received, part))) throw ERRORS.INVALID_OFFSET;
      received += part.length;
    }
    return received;
  }

  override async remove(id: string): Promise<void> {
    await requireUpload(this.keeping.db, this.uploader, id);
    await discardUpload(this.keeping.db, this.uploader.subject, id);
  }
}

/** Answers one request of the protocol. Its own errors are answers, and any other is thrown. */
export function answerTus(
  keeping: Keeping,
  uploader: Uploader,
  request: Request,
): Promise<Response> {
  const server = new Server({
    path: resumablePath(uploader.purpose.name),
    datastore: new OwnUploads(keeping, uploader),
    relativeLocation: true,
    onResponseError(_request, error) {
      if (!('status_code' in error)) throw error;
      return undefined;
    },
  });
  return server.handleWeb(request);
}
