import {
  createCipheriv,
  createDecipheriv,
  createHmac,
  hkdfSync,
  randomBytes,
  timingSafeEqual,
} from 'node:crypto';

export interface KeySecrets {
  /** Behind PIN hashes, look-up hashes and CVVs. Changing it invalidates all of them. */
  serverSecret: string;
  /** The first encrypts and signs. The others are still accepted, which is how a key is rotated. */
  encryptionKeys: readonly string[];
}

/** A `purpose` selects its own key, so that a value made for one use is worthless for another. */
export interface Keys {
  /** Of the encryption keys, in their order. An id tells nothing of its key. */
  ids: readonly string[];
  derive(purpose: string): Buffer;
  /** A keyed hash in hex: finds a record by a value that is not stored. */
  hash(purpose: string, text: string): string;
  /** In hex, for what is short-lived: unlike a hash, it dies when its encryption key is dropped. */
  sign(purpose: string, text: string): string;
  isSigned(purpose: string, text: string, signature: string): boolean;
  encrypt(purpose: string, text: string): string;
  decrypt(purpose: string, sealed: string): string;
}

const IV_BYTES = 12;
const TAG_BYTES = 16;
const MOST_DERIVED = 1000;

// Deriving costs several times more than the hash or cipher that it is for.
const derived = new Map<string, Buffer>();

function deriveKey(secret: string, purpose: string): Buffer {
  const name = `${purpose}
${secret}`;
  const key = derived.get(name) ?? Buffer.from(hkdfSync('sha256', secret, 'krapao', purpose, 32));
  if (derived.size < MOST_DERIVED) derived.set(name, key);
  return key;
}

const keyIdOf = (secret: string): string => deriveKey(secret, 'key-id').toString('hex', 0, 4);

const macOf = (secret: string, purpose: string, text: string): string =>
  createHmac('sha256', deriveKey(secret, purpose)).update(text).digest('hex');

export function createKeys({ serverSecret, encryptionKeys }: KeySecrets): Keys {
  const [current] = encryptionKeys;
  if (!current) throw new Error('At least one encryption key is needed.');
  const secretsById = new Map(encryptionKeys.map((secret) => [keyIdOf(secret), secret]));
  const derive = (purpose: string): Buffer => deriveKey(serverSecret, purpose);

  return {
    ids: [...secretsById.keys()],
    derive,
    hash: (purpose, text) => macOf(serverSecret, purpose, text),
    sign: (purpose, text) => macOf(current, purpose, text),
    isSigned: (purpose, text, signature) =>
      /^[0-9a-f]{64}$/.test(signature) &&
      encryptionKeys.some((secret) =>
        timingSafeEqual(Buffer.from(signature), Buffer.from(macOf(secret, purpose, text))),
      ),

    // Stored as `<key id>.<base64url of IV, tag and AES-256-GCM ciphertext>`.
    encrypt(purpose, text) {
      const iv = randomBytes(IV_BYTES);
      const cipher = createCipheriv('aes-256-gcm', deriveKey(current, purpose), iv);
      const body = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
      const sealed = Buffer.concat([iv, cipher.getAuthTag(), body]);
      return `${keyIdOf(current)}.${sealed.toString('base64url')}`;
    },

    decrypt(purpose, sealed) {
      const [keyId = '', encoded = ''] = sealed.split('.');
      const secret = secretsById.get(keyId);
      if (!secret) throw new Error(`ENCRYPTION_KEYS lacks the key with id ${keyId}.`);
      const bytes = Buffer.from(encoded, 'base64url');
      const iv = bytes.subarray(0, IV_BYTES);
      const decipher = createDecipheriv('aes-256-gcm', deriveKey(secret, purpose), iv, {
        authTagLength: TAG_BYTES,
      });
      decipher.setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
      const body = bytes.subarray(IV_BYTES + TAG_BYTES);
      return Buffer.concat([decipher.update(body), decipher.final()]).toString('utf8');
    },
  };
}
