import { buffer } from 'node:stream/consumers';
import {
  BufferTarget,
  EncodedPacket,
  EncodedVideoPacketSource,
  MovOutputFormat,
  Mp4OutputFormat,
  Output,
} from 'mediabunny';
import { expect, test } from 'vitest';
import { withDocument } from './spool';

const POSITION = '+13.7500+100.4913/';
const FRAME = 'The pixels of a frame';

async function filmed(format, tag) {
  const output = new Output({ format, target: new BufferTarget() });
  const frames = new EncodedVideoPacketSource('vp8');
  output.addVideoTrack(frames);
  output.setMetadataTags({ raw: { [tag]: POSITION } });
  await output.start();
  await frames.add(new EncodedPacket(Buffer.from(FRAME), 'key', 0, 2), {
    decoderConfig: { codec: 'vp8', codedWidth: 320, codedHeight: 180 },
  });
  await output.finalize();
  return Buffer.from(output.target.buffer);
}

const keep = (content) =>
  withDocument([content], 'video', async (blob, measures) => ({
    content: await buffer(blob.stream()),
    measures,
  }));

test.each([
  ['an Android’s mp4', new Mp4OutputFormat({ metadataFormat: 'udta' }), '©xyz'],
  [
    'an iPhone’s mov',
    new MovOutputFormat({ metadataFormat: 'mdta', fastStart: 'in-memory' }),
    'com.apple.quicktime.location.ISO6709',
  ],
])('%s is kept without its position, and is still the same video', async (_, format, tag) => {
  const original = await filmed(format, tag);
  const { content, measures } = await keep(original);
  expect([original.includes(POSITION), content.includes(POSITION)]).toEqual([true, false]);
  expect(content.indexOf(FRAME)).toBe(original.indexOf(FRAME));
  expect((await keep(content)).measures).toEqual(measures);
});
