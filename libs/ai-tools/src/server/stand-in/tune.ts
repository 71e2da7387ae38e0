// MPEG-1 layer III, 32 kbit/s, 48 kHz, mono: a frame is 96 bytes, and two granules of 12 ms.
const HEADER = [0xff, 0xfb, 0x14, 0xc0];
const FRAME_BYTES = 96;
const FRAME_SECONDS = 0.024;
const NOTE_FRAMES = 9;
const NOTES = [3, 4, 5, 4, 6, 5, 4, 3];

const bits = (value: number, width: number): string => value.toString(2).padStart(width, '0');

/** Sounds one spectral line, near `note` × 167 Hz, coded with the count1 table B. */
function frameOf(note: number, gain: number): Buffer {
  const spectrum = `${'1111'.repeat(note)}01110`;
  const granule = bits(spectrum.length, 12) + bits(0, 9) + bits(gain, 8) + bits(1, 30);
  const content = (bits(0, 18) + granule + granule + spectrum + spectrum).padEnd(
    (FRAME_BYTES - HEADER.length) * 8,
    '0',
  );
  return Buffer.from([
    ...HEADER,
    ...(content.match(/.{8}/g) ?? []).map((byte) => Number.parseInt(byte, 2)),
  ]);
}

/** A playable MP3 of fading notes, which nobody could take for a voice. */
export function tuneOf(seconds: number): Buffer {
  return Buffer.concat(
    Array.from({ length: Math.ceil(seconds / FRAME_SECONDS) }, (_, index) =>
      frameOf(
        NOTES[Math.floor(index / NOTE_FRAMES) % NOTES.length] ?? 0,
        198 - 2 * (index % NOTE_FRAMES),
      ),
    ),
  );
}
