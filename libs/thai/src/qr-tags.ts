import { checksum } from 'promptparse';

/** The fields of a Thai QR, or of one of its nested fields: two digits of id, two of length, the value. */
export function readTags(text: string): Map<string, string> | null {
  const tags = new Map<string, string>();
  for (let at = 0; at < text.length;) {
    const [, id, length] = /^(\d\d)(\d\d)$/.exec(text.slice(at, at + 4)) ?? [];
    const end = at + 4 + Number(length);
    if (!id || end > text.length || tags.has(id)) return null;
    tags.set(id, text.slice(at + 4, end));
    at = end;
  }
  return tags;
}

/** The same for a whole QR, which ends in its checksum. */
export function readCheckedTags(text: string): Map<string, string> | null {
  return text.slice(-4).toUpperCase() === checksum(text.slice(0, -4)) ? readTags(text) : null;
}
