const SMALL_ENOUGH_BYTES = 300_000;

/** Saves the member's data. What the browser cannot read goes as it is, for the server to judge. */
export async function shrink(file: Blob, longestSide: number): Promise<Blob> {
  if (file.size <= SMALL_ENOUGH_BYTES || !/^image\/(jpeg|png|webp|hei[cf])$/.test(file.type)) {
    return file;
  }
  try {
    const bitmap = await createImageBitmap(file, { imageOrientation: 'from-image' });
    const scale = longestSide / Math.max(bitmap.width, bitmap.height);
    const canvas = document.createElement('canvas');
    const context = scale < 1 && canvas.getContext('2d');
    if (context) {
      canvas.width = Math.ceil(bitmap.width * scale);
      canvas.height = Math.ceil(bitmap.height * scale);
      context.imageSmoothingQuality = 'high';
      context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    }
    bitmap.close();
    if (!context) return file;
    // These two may be transparent.
    const type = /png|webp/.test(file.type) ? 'image/png' : 'image/jpeg';
    const shrunk = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, 0.92));
    return shrunk && shrunk.size < file.size ? shrunk : file;
  } catch {
    return file;
  }
}
