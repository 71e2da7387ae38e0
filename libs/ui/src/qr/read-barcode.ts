import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm?url';

export type BarcodeReader = (pixels: ImageData) => Promise<string | null>;

/** Of Code 128, as on a printed bill. It is a large download, so import this file only when it is needed. */
export async function loadBarcodeReader(): Promise<BarcodeReader> {
  // From our own server: left alone, the library would fetch it from a CDN.
  const wasmBinary = await (await fetch(wasmUrl)).arrayBuffer();
  await prepareZXingModule({ overrides: { wasmBinary }, fireImmediately: true });
  return async (pixels) => {
    // `Plain` keeps the carriage returns between a bill's fields.
    const codes = await readBarcodes(pixels, {
      formats: ['Code128'],
      tryHarder: true,
      textMode: 'Plain',
    });
    // A bill often carries other barcodes too, such as the postal service's.
    return (codes.find(({ text }) => text.startsWith('|')) ?? codes[0])?.text || null;
  };
}
