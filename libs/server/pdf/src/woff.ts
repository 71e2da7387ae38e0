import { inflateSync } from 'node:zlib';

const WOFF = { header: 44, entry: 20 };
const SFNT = { header: 12, entry: 16 };

/**
 * The plain font within a WOFF file. fontkit reads WOFF, but unpacks all the outlines again for each
 * letter, which in a large font would hold up the server for seconds.
 */
export function unpackWoff(woff: Buffer): Buffer {
  const count = woff.readUInt16BE(12);
  const directory = Buffer.alloc(SFNT.header + SFNT.entry * count);
  woff.copy(directory, 0, 4, 8);
  directory.writeUInt16BE(count, 4);

  let offset = directory.length;
  const tables = Array.from({ length: count }, (_, index) => {
    const from = WOFF.header + WOFF.entry * index;
    const [start = 0, packed = 0, length = 0] = [4, 8, 12].map((at) =>
      woff.readUInt32BE(from + at),
    );
    const stored = woff.subarray(start, start + packed);
    const to = SFNT.header + SFNT.entry * index;
    woff.copy(directory, to, from, from + 4);
    directory.writeUInt32BE(offset, to + 8);
    directory.writeUInt32BE(length, to + 12);
    const padded = 4 * Math.ceil(length / 4);
    offset += padded;
    return Buffer.concat([packed < length ? inflateSync(stored) : stored], padded);
  });
  return Buffer.concat([directory, ...tables]);
}
