import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { serveTask } from '@krapao/load/task';
import { parseSlipQr, type SlipReference } from '@krapao/thai';
import sharp from 'sharp';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';

let prepared: Promise<unknown> | undefined;

/** From the installed package: left alone, the library would fetch it from a CDN. */
async function prepare(): Promise<unknown> {
  const file = await readFile(
    createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm'),
  );
  return prepareZXingModule({
    overrides: { wasmBinary: new Uint8Array(file).buffer },
    fireImmediately: true,
  });
}

/** Finds a bank slip's small QR in a screenshot or photo, among any others. */
async function readSlip(picture: Buffer): Promise<SlipReference | undefined> {
  await (prepared ??= prepare());
  const { data, info } = await sharp(picture)
    .flatten({ background: 'white' })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const pixels = { ...info, data: new Uint8ClampedArray(data), colorSpace: 'srgb' } as const;
  const codes = await readBarcodes(pixels, { formats: ['QRCode'], tryHarder: true });
  return codes.flatMap(({ text }) => parseSlipQr(text) ?? [])[0];
}

serveTask(readSlip);
