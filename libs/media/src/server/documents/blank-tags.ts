import { open, type FileHandle } from 'node:fs/promises';
import { mediaErrors } from '../../contract';

/** Where phones write the position, the device and the owner. `sefd` is Samsung's. */
const TAGS = ['udta', 'meta', 'uuid', 'sefd'];
const PARENTS = ['moov', 'trak'];
const MAX_BOXES = 100_000;
const ZEROS = Buffer.alloc(2 ** 16);

async function blank(file: FileHandle, from: number, to: number): Promise<void> {
  for (let at = from; at < to; at += ZEROS.length)
    await file.write(ZEROS, 0, Math.min(ZEROS.length, to - at), at);
}

/** Turns the tags of an mp4, mov or m4a into empty padding, so that no offset moves. */
export async function blankTags(path: string): Promise<void> {
  const file = await open(path, 'r+');
  try {
    const { size } = await file.stat();
    const head = Buffer.alloc(16);
    for (let at = 0, boxes = 0; at + 8 <= size; boxes++) {
      if (boxes === MAX_BOXES) throw mediaErrors.refusal('document_damaged');
      await file.read(head, 0, head.length, at);
      const stated = head.readUInt32BE(0);
      const type = head.toString('latin1', 4, 8);
      // A length of 1 says that a longer one follows, and 0 that the box runs to the end.
      const content = at + (stated === 1 ? 16 : 8);
      const length = stated === 1 ? Number(head.readBigUInt64BE(8)) : stated || size;
      const end = Math.max(content, Math.min(size, at + length));
      if (TAGS.includes(type)) {
        await file.write('free', at + 4);
        await blank(file, content, end);
      }
      at = PARENTS.includes(type) ? content : end;
    }
  } finally {
    await file.close();
  }
}
