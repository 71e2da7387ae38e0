import type { KeyObject } from 'node:crypto';
import { XMLBuilder, XMLParser } from 'fast-xml-parser';
import { compactDecrypt, CompactEncrypt, CompactSign, compactVerify } from 'jose';

export interface KeyPair {
  ownPrivate: KeyObject;
  theirPublic: KeyObject;
}

// A list of refunds has its fields as attributes, whose names then begin with `@_`.
const XML = { ignoreAttributes: false, parseTagValue: false };

/** XML, encrypted to the other side and then signed: the envelope of 2C2P's maintenance API. */
export async function sealXml(
  document: object,
  { ownPrivate, theirPublic }: KeyPair,
): Promise<string> {
  const encrypted = await new CompactEncrypt(Buffer.from(new XMLBuilder(XML).build(document)))
    .setProtectedHeader({ alg: 'RSA-OAEP', enc: 'A256GCM' })
    .encrypt(theirPublic);
  return new CompactSign(Buffer.from(encrypted))
    .setProtectedHeader({ alg: 'PS256' })
    .sign(ownPrivate);
}

export async function openXml(
  sealed: string,
  { ownPrivate, theirPublic }: KeyPair,
): Promise<unknown> {
  const { payload } = await compactVerify(sealed.trim(), theirPublic, { algorithms: ['PS256'] });
  const { plaintext } = await compactDecrypt(payload, ownPrivate, {
    keyManagementAlgorithms: ['RSA-OAEP'],
    contentEncryptionAlgorithms: ['A256GCM'],
  });
  return new XMLParser({ ...XML, isArray: (tag) => tag === 'refund' }).parse(
    Buffer.from(plaintext),
  );
}
