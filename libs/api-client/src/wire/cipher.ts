import AES from 'crypto-js/aes';
import core from 'crypto-js/core';
import Base64 from 'crypto-js/enc-base64';
import Utf8 from 'crypto-js/enc-utf8';

type Key = core.lib.WordArray;

const IV_WORDS = 4;

/** Base64 of a 16-byte IV followed by AES-256-CBC. */
export function encrypt(text: string, key: Key): string {
  const iv = core.lib.WordArray.random(IV_WORDS * 4);
  const { ciphertext } = AES.encrypt(text, key, { iv });
  return Base64.stringify(iv.concat(ciphertext));
}

/** Under a wrong key this usually gives rubbish rather than throwing: check what comes out. */
export function decrypt(sealed: string, key: Key): string {
  const { words, sigBytes } = Base64.parse(sealed);
  const iv = core.lib.WordArray.create(words.slice(0, IV_WORDS));
  const ciphertext = core.lib.WordArray.create(words.slice(IV_WORDS), sigBytes - IV_WORDS * 4);
  return AES.decrypt(core.lib.CipherParams.create({ ciphertext }), key, { iv }).toString(Utf8);
}

/** 128 bits in hex. Unlike `crypto.randomUUID`, it also works on a page served without TLS. */
export function randomKey(): string {
  return core.lib.WordArray.random(16).toString();
}
