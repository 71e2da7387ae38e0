import { SaxesParser } from 'saxes';
import { fromBufferPromise, type Entry } from 'yauzl';
import { causes } from '../causes';
import { Unreadable } from '../unreadable';

const MAX_PARTS = 5_000;
// A spreadsheet's XML packs to about a tenth, and 200,000 wide rows unpack to 200 MB.
const MAX_INFLATION = 100;
const ALWAYS_ALLOWED_BYTES = 4 * 2 ** 20;
const MAX_UNPACKED_BYTES = 256 * 2 ** 20;
// The parser holds an open tag, and the text within one, whole.
const MAX_TAG_LENGTH = 2 ** 20;
const MAX_DEPTH = 32;

export type Attributes = Record<string, string | undefined>;

/** Tags come without their namespace's prefix. */
export interface XmlHandlers {
  open(tag: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(tag: string): void;
}

/** The files in a workbook's zip. One that it lacks reads as empty. */
export interface Parts {
  text(name: string): AsyncIterable<string>;
  /** Pauses after each slice, for the caller to take what its handlers have gathered. */
  scan(name: string, handlers: XmlHandlers): AsyncIterator<void>;
  read(name: string, handlers: XmlHandlers): Promise<void>;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

function asUnreadable(error: unknown): never {
  throw error instanceof Unreadable ? error : new Unreadable(causes.notXlsx);
}

/** yauzl holds each part to the size that it declares, so that size can be judged beforehand. */
async function entriesOf(all: AsyncIterable<Entry>, packed: number): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  let room = Math.min(MAX_UNPACKED_BYTES, ALWAYS_ALLOWED_BYTES + MAX_INFLATION * packed);
  let count = 0;
  for await (const entry of all) {
    room -= entry.uncompressedSize;
    if (room < 0 || ++count > MAX_PARTS) throw new Unreadable(causes.largeWorkbook);
    entries.set(entry.fileName.toLowerCase(), entry);
  }
  return entries;
}

export async function openParts(bytes: Uint8Array): Promise<Parts> {
  const packed = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const zip = await fromBufferPromise(packed).catch(asUnreadable);
  const entries = await entriesOf(zip.eachEntry(), packed.length).catch(asUnreadable);

  async function* text(name: string): AsyncIterable<string> {
    const entry = entries.get(name.toLowerCase());
    if (!entry) return;
    try {
      const decoder = new TextDecoder();
      for await (const chunk of await zip.openReadStreamPromise(entry)) {
        // A part that was stored unpacked comes as one chunk.
        for (let start = 0; start < chunk.length; start += 65_536)
          yield decoder.decode(chunk.subarray(start, start + 65_536), { stream: true });
      }
    } catch (error) {
      asUnreadable(error);
    }
  }

  async function* scan(name: string, handlers: XmlHandlers): AsyncIterator<void> {
    const parser = new SaxesParser({ position: false, xmlns: false });
    let depth = 0;
    let sinceLastTag = 0;
    parser.on('error', asUnreadable);
    parser.on('opentag', (tag) => {
      sinceLastTag = 0;
      if (++depth > MAX_DEPTH) throw new Unreadable(causes.notXlsx);
      handlers.open(localName(tag.name), tag.attributes);
    });
    parser.on('closetag', (tag) => {
      depth--;
      handlers.close?.(localName(tag.name));
    });
    for (const event of ['text', 'cdata'] as const) parser.on(event, (one) => handlers.text?.(one));
    for await (const slice of text(name)) {
      sinceLastTag += slice.length;
      if (sinceLastTag > MAX_TAG_LENGTH) throw new Unreadable(causes.longRow);
      parser.write(slice);
      yield;
    }
    if (depth > 0) throw new Unreadable(causes.notXlsx);
  }

  async function read(name: string, handlers: XmlHandlers): Promise<void> {
    const slices = scan(name, handlers);
    while (!(await slices.next()).done);
  }

  return { text, scan, read };
}
