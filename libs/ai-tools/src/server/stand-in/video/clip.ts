import {
  BufferTarget,
  EncodedPacket,
  EncodedVideoPacketSource,
  Mp4OutputFormat,
  Output,
} from 'mediabunny';
import sharp from 'sharp';
import { BLOCK, blockOf, CODEC, configurationOf, frameOf } from './h264';

const FRAMES_A_SECOND = 12;
const BAR = [255, 205, 60];

/** An H.264 MP4 of a still, whose sides 16 divides, with a bar that grows along its foot. */
export async function clipOf(still: Buffer, seconds: number): Promise<Buffer> {
  const { data, info } = await sharp(still)
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  const frames = seconds * FRAMES_A_SECOND;
  const barAt = (frame: number): number => Math.round((width * frame) / (frames - 1));

  function blocksOf(frame: number): (Buffer | undefined)[] {
    return Array.from({ length: (width * height) / BLOCK ** 2 }, (_, index) => {
      const left = (index * BLOCK) % width;
      const top = Math.floor((index * BLOCK) / width) * BLOCK;
      const isFoot = top === height - BLOCK;
      const hasChanged = isFoot && left < barAt(frame) && left + BLOCK > barAt(frame - 1);
      if (frame > 0 && !hasChanged) return undefined;
      return blockOf((x, y) => {
        const at = ((top + y) * width + left + x) * 3;
        return isFoot && left + x < barAt(frame) ? BAR : data.subarray(at, at + 3);
      });
    });
  }

  const format = new Mp4OutputFormat({ fastStart: 'in-memory' });
  const output = new Output({ format, target: new BufferTarget() });
  const track = new EncodedVideoPacketSource('avc');
  output.addVideoTrack(track, { frameRate: FRAMES_A_SECOND });
  await output.start();
  const decoderConfig = {
    codec: CODEC,
    codedWidth: width,
    codedHeight: height,
    description: new Uint8Array(configurationOf(info)),
  };
  for (let frame = 0; frame < frames; frame++) {
    const [content, kind] = [frameOf(frame, blocksOf(frame)), frame ? 'delta' : 'key'] as const;
    const packet = new EncodedPacket(content, kind, frame / FRAMES_A_SECOND, 1 / FRAMES_A_SECOND);
    await track.add(packet, { decoderConfig });
  }
  await output.finalize();
  return Buffer.from(output.target.buffer ?? new ArrayBuffer(0));
}
