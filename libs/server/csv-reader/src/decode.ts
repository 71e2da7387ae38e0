const startsWith = (bytes: Uint8Array, ...prefix: number[]): boolean =>
  prefix.every((byte, index) => bytes[index] === byte);

/** An .xlsx or .ods is a zip, and an .xls a compound file. */
export const isWorkbook = (bytes: Uint8Array): boolean =>
  startsWith(bytes, 0x50, 0x4b, 3, 4) || startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0);

/** Without a BOM, UTF-16 shows by the zero byte in each comma, digit and line break. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, 0xff, 0xfe)) return 'utf-16le';
  if (startsWith(bytes, 0xfe, 0xff)) return 'utf-16be';
  const zero = bytes.subarray(0, 1024).indexOf(0);
  if (zero < 0) return undefined;
  return zero % 2 ? 'utf-16le' : 'utf-16be';
}

/** The text of a file in UTF-8, UTF-16 or Windows-874, or null where it is none of them. */
export function decode(bytes: Uint8Array): string | null {
  const text = attempt(bytes, utf16Of(bytes) ?? 'utf-8');
  if (text !== null) return text;
  // Thai in UTF-8 also decodes as Windows-874, so a damaged UTF-8 file would turn into nonsense.
  if (/[ก-๛]{3}|^\uFEFF/.test(new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes))) {
    return null;
  }
  return attempt(bytes, 'windows-874');
}

function attempt(bytes: Uint8Array, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}
