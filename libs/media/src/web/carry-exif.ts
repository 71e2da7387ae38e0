const APP1 = 0xffe1;
const START_OF_SCAN = 0xffda;
const ORIENTATION = 0x0112;
const EXIF = 0x45786966;
// A segment is at most 64 kB, and EXIF is among the first.
const HEAD_BYTES = 256 * 1024;

function exifSegmentOf(head: ArrayBuffer): ArrayBuffer | undefined {
  const view = new DataView(head);
  for (let at = 2; at + 8 < head.byteLength && view.getUint16(at) !== START_OF_SCAN;) {
    const end = at + 2 + view.getUint16(at + 2);
    if (view.getUint16(at) === APP1 && view.getUint32(at + 4) === EXIF) return head.slice(at, end);
    at = end;
  }
  return undefined;
}

function markUpright(segment: ArrayBuffer): void {
  const tiff = new DataView(segment, 10);
  const isLittle = tiff.getUint8(0) === 0x49;
  const directory = tiff.getUint32(4, isLittle);
  for (let entry = 0; entry < tiff.getUint16(directory, isLittle); entry++) {
    const at = directory + 2 + entry * 12;
    if (tiff.getUint16(at, isLittle) === ORIENTATION) tiff.setUint16(at + 8, 1, isLittle);
  }
}

/** Gives a redrawn JPEG the EXIF of its original. Its pixels are upright by now, and it says so. */
export async function carryExif(original: Blob, redrawn: Blob): Promise<Blob> {
  const segment = exifSegmentOf(await original.slice(0, HEAD_BYTES).arrayBuffer());
  if (!segment) return redrawn;
  markUpright(segment);
  return new Blob([redrawn.slice(0, 2), segment, redrawn.slice(2)], { type: redrawn.type });
}
