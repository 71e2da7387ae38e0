import type { BarcodeReader } from './read-barcode';

interface Size {
  width: number;
  height: number;
}

function pixelsOf(
  source: CanvasImageSource,
  { width, height }: Size,
  maxSide: number,
): ImageData | null {
  const scale = Math.min(1, maxSide / Math.max(width, height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context || canvas.width === 0) return null;

  // The default skips pixels when it shrinks a large photo, which breaks up the modules.
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

/** The text of a QR in a picture or video frame, read at no more than `maxSide` pixels. */
export async function readQr(
  source: CanvasImageSource,
  size: Size,
  maxSide: number,
): Promise<string | null> {
  const { default: jsQR } = await import('jsqr');
  const pixels = pixelsOf(source, size, maxSide);
  return (pixels && jsQR(pixels.data, pixels.width, pixels.height)?.data) || null;
}

let loading: Promise<BarcodeReader> | undefined;

export function barcodeReader(): Promise<BarcodeReader> {
  loading ??= import('./read-barcode')
    .then(({ loadBarcodeReader }) => loadBarcodeReader())
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

// A bill's barcode is some 500 bars long, and each needs a couple of pixels.
const BARCODE_SIDE = 3200;

export async function readBarcode(
  read: BarcodeReader,
  source: CanvasImageSource,
  size: Size,
): Promise<string | null> {
  const pixels = pixelsOf(source, size, BARCODE_SIDE);
  return pixels && read(pixels);
}

// A small or tilted QR needs many pixels, and a blurred or grainy one reads better with few.
const SIDES_TO_TRY = [800, 1400, 2400, 500];

export async function readQrInFile(file: File): Promise<string | null> {
  const picture = await createImageBitmap(file);
  try {
    for (const side of SIDES_TO_TRY) {
      const text = await readQr(picture, picture, side);
      if (text) return text;
    }
    return null;
  } finally {
    picture.close();
  }
}

export async function readBarcodeInFile(file: File): Promise<string | null> {
  const picture = await createImageBitmap(file);
  try {
    return await readBarcode(await barcodeReader(), picture, picture);
  } finally {
    picture.close();
  }
}
