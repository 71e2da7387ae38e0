import sha3 from 'js-sha3';

/** SHAKE256 with 32 bytes of output, in uppercase hex. */
export function shake256(text: string): string {
  return sha3.shake256(text, 256).toUpperCase();
}
