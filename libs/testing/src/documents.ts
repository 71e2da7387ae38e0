import { inflateSync } from 'node:zlib';
import { PDFDocument } from '@cantoo/pdf-lib';
import {
  BufferTarget,
  EncodedPacket,
  EncodedVideoPacketSource,
  Output,
  WebMOutputFormat,
} from 'mediabunny';

export async function pdfOf(
  pages: number,
  /** An empty one opens without asking, and only forbids copying and editing. */
  { password }: { password?: string } = {},
): Promise<Buffer> {
  const pdf = await PDFDocument.create();
  for (let page = 1; page <= pages; page++) pdf.addPage().drawText(`Page ${page}`);
  if (password !== undefined) pdf.encrypt({ userPassword: password, ownerPassword: 'owner' });
  return Buffer.from(await pdf.save());
}

/** Silence, in frames of 24 ms: MPEG-1 layer III, 32 kbit/s, 48 kHz, mono. */
export function mp3Of(seconds: number): Buffer {
  const frame = Buffer.alloc(96);
  frame.set([0xff, 0xfb, 0x14, 0xc0]);
  return Buffer.alloc(Math.round(seconds / 0.024) * frame.length, frame);
}

/** A WebM that has a length and a size, though its frames show nothing. */
export async function videoOf(seconds: number, bytesASecond = 16): Promise<Buffer> {
  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const frames = new EncodedVideoPacketSource('vp8');
  output.addVideoTrack(frames, { frameRate: 1 });
  await output.start();
  const decoderConfig = { codec: 'vp8', codedWidth: 320, codedHeight: 180 };
  for (let second = 0; second < seconds; second++) {
    await frames.add(new EncodedPacket(new Uint8Array(bytesASecond), 'key', second, 1), {
      decoderConfig,
    });
  }
  await output.finalize();
  return Buffer.from(output.target.buffer ?? new ArrayBuffer(0));
}

/** The colours that a PDF fills with, such as `#0a716b`. */
export function coloursInPdf(pdf: Buffer): string[] {
  const pages = pdf
    .toString('latin1')
    .matchAll(/<<\n\/Length \d+\n\/Filter \/FlateDecode\n>>\nstream\n(.*?)\nendstream/gs);
  const drawing = [...pages].map(([, bytes = '']) => inflateSync(Buffer.from(bytes, 'latin1')));
  const fills = drawing.join('\n').matchAll(/^([\d.]+) ([\d.]+) ([\d.]+) scn$/gm);
  const hexOf = (shares: string[]): string =>
    Buffer.from(shares.map((share) => Math.round(Number(share) * 255))).toString('hex');
  return [...new Set([...fills].map(([, ...shares]) => `#${hexOf(shares)}`))];
}
