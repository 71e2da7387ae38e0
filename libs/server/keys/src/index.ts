export { createKeys, type Keys, type KeySecrets } from './keys';
export { randomCode, randomDigits, randomReference, randomText, randomToken } from './random';
export { countByKey, reseal, type SealedColumns } from './sealed-columns';
export { isCommonPassword } from './common-password';
export { matchesSlowHash, slowHash } from './slow-hash';
