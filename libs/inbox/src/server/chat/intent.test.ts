import { localeProblems } from '@krapao/testing';
import { expect, test } from 'vitest';
import consoleEn from '../../console/locales/en.json';
import consoleTh from '../../console/locales/th.json';
import { inboxConsoleErrors } from '../../contract';
import en from '../../web/locales/en.json';
import th from '../../web/locales/th.json';
import { t } from '../texts';
import { intentOf, TOPICS } from './intent';

test.each([
  [
    'balance',
    [
      'balance',
      ' BALANCE?? ',
      'balnace',
      'blance pls',
      'ｂａｌａｎｃｅ',
      'ยอดเงิน',
      'ขอเช็คยอดหน่อยค่ะ',
      'เงินเหลือเท่าไหร่',
      'ยอด เงินนน',
    ],
  ],
  [
    'points',
    ['points', 'my pionts', 'points balance', 'แต้ม', 'เเต้ม', 'มีกี่พ้อยท์', 'คะแนนสะสม', 'ยอดพอยต์'],
  ],
  ['coupons', ['Coupon', 'cupons', 'มีคูปองไหม', 'คุปอง']],
  ['order', ['last order', 'where’s my order', 'ออเดอร์ล่าสุด', 'พัสดุถึงไหนแล้ว']],
  ['help', ['help!', 'Hi', 'สวัสดีครับ', 'ช่วยเหลือ']],
  ['stop', ['STOP', 'ยกเลิกรับข่าวสาร']],
  [
    undefined,
    [
      '',
      '👍',
      'stop my card',
      'my balance is wrong',
      'ยอดไม่ขึ้น',
      'โอน 500 ให้แม่',
      'send 500 to 0800000002',
      'this',
      'cancel my order',
      'ถอนเงิน',
    ],
  ],
])('%s is understood from loose typing', (intent, typings) => {
  expect(typings.map((typed) => [typed, intentOf(typed)])).toEqual(
    typings.map((typed) => [typed, intent]),
  );
});

test('each quick reply is understood as itself, in both languages', () => {
  for (const topic of TOPICS)
    expect(Object.values(t(`chat.topics.${topic}`)).map(intentOf)).toEqual([topic, topic]);
});

test('the screens have every key and error code in both languages', () => {
  expect(localeProblems({ th, en }, [])).toEqual([]);
  expect(localeProblems({ th: consoleTh, en: consoleEn }, inboxConsoleErrors.codes)).toEqual([]);
});
