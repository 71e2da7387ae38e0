import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import {
  checkPayloadLimits,
  defineErrors,
  httpStatusOf,
  refusalOfReply,
  replyOfRefusal,
  shake256,
} from '.';

const nested = (depth) => (depth === 0 ? 'leaf' : { child: nested(depth - 1) });

test('SHAKE256 gives 32 bytes of uppercase hex', () => {
  expect(shake256('')).toBe('46B9DD2B0BA88D13233B3FEB743EEB243FCD52EA62B81B82B50C27646ED5762F');
  const reference = createHash('shake256', { outputLength: 32 }).update('กระเป๋า').digest('hex');
  expect(shake256('กระเป๋า')).toBe(reference.toUpperCase());
});

test('a payload may be 20 deep and hold 1,000 items a list, and no more', () => {
  expect(() => checkPayloadLimits(nested(20))).not.toThrow();
  expect(() => checkPayloadLimits(nested(21))).toThrow(/too deeply/);
  expect(() => checkPayloadLimits({ list: Array(1000).fill(1) })).not.toThrow();
  expect(() => checkPayloadLimits({ list: Array(1001).fill(1) })).toThrow(/too long/);
});

test.each(['a\0b', '\ud83d'])('text that cannot be stored is refused: %j', (note) => {
  expect(() => checkPayloadLimits({ note })).toThrow(/invalid/);
});

test('a refusal survives the wire, and 301 travels as HTTP 200', () => {
  const errors = defineErrors('quiz', { wrong: [301, 'answer not correct'], gone: [404, 'Gone'] });
  const refusal = errors.refusal('wrong', { minutes: 30 });
  const received = refusalOfReply(JSON.parse(JSON.stringify(replyOfRefusal(refusal))));

  expect(received).toMatchObject({
    status: 301,
    message: refusal.message,
    details: { minutes: 30 },
  });
  expect(errors.is(received, 'wrong')).toBe(true);
  expect(errors.is(received, 'gone')).toBe(false);
  expect([httpStatusOf(refusal), httpStatusOf(errors.refusal('gone'))]).toEqual([200, 404]);
});
