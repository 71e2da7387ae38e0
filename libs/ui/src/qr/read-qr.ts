/** The text of a QR in a picture or video frame, read at no more than `maxSide` pixels. */
export async function readQr(
  source: CanvasImageSource,
  { width, height }: { width: number; height: number },
  maxSide: number,
): Promise<string | null> {
  const { default: jsQR } = await import('jsqr');
  const scale = Math.min(1, maxSide / Math.max(width, height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context || canvas.width === 0) return null;
  // The default skips pixels when it shrinks a large photo, which breaks up the modules.
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  return jsQR(data, canvas.width, canvas.height)?.data || null;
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
