import { expect, test } from 'vitest';
import { createKeys } from '.';

const keysOf = (...encryptionKeys) => createKeys({ serverSecret: 'secret', encryptionKeys });

test('a value encrypted before a rotation opens after it, until its key is dropped', () => {
  const sealed = keysOf('old').encrypt('identity', 'ทดสอบ');
  expect(keysOf('new', 'old').decrypt('identity', sealed)).toBe('ทดสอบ');
  expect(() => keysOf('new').decrypt('identity', sealed)).toThrow(/lacks the key/);
});

test('a value is bound to its purpose, and never encrypts the same way twice', () => {
  const keys = keysOf('one');
  expect(() => keys.decrypt('other', keys.encrypt('identity', 'x'))).toThrow();
  expect(keys.encrypt('identity', 'x')).not.toBe(keys.encrypt('identity', 'x'));
  expect(keys.hash('a', 'x')).not.toBe(keys.hash('b', 'x'));
  expect(keys.hash('a', 'x')).toBe(keysOf('two').hash('a', 'x'));
});

test('a signature holds after a rotation, until its key is dropped', () => {
  const signature = keysOf('old').sign('link', '/a');
  expect(keysOf('new', 'old').isSigned('link', '/a', signature)).toBe(true);
  expect(keysOf('new', 'old').isSigned('link', '/b', signature)).toBe(false);
  expect(keysOf('new').isSigned('link', '/a', signature)).toBe(false);
  expect(keysOf('old').isSigned('link', '/a', signature.slice(1))).toBe(false);
});
