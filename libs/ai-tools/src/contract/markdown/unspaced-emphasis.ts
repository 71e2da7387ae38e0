import type { Code, Construct } from 'micromark-util-types';

const UNSPACED =
  /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]/u;

// micromark gives line endings and tabs negative codes, and the text's ends null.
const characterOf = (code: Code): string => (code && code > 0 ? String.fromCharCode(code) : ' ');

/**
 * CommonMark wants a space outside a marker that has punctuation inside it, as in `ลด**50%**ทุกชิ้น`.
 * Here a letter of a script without spaces serves too.
 */
export function besideUnspacedText(marker: Construct): Construct {
  return {
    ...marker,
    tokenize(effects, ok, nok) {
      const before = characterOf(this.previous);
      const loosen: typeof ok = (code) => {
        const after = characterOf(code);
        const [, token] = this.events.at(-1) ?? [];
        if (token && UNSPACED.test(before) && /\S/.test(after)) token._open = true;
        if (token && UNSPACED.test(after) && /\S/.test(before)) token._close = true;
        return ok(code);
      };
      return marker.tokenize.call(this, effects, loosen, nok);
    },
  };
}
