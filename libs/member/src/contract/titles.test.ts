import { expect, test } from 'vitest';
import { parseEnglishFirstName, parseThaiFirstName, withoutTitle } from '.';

test.each([
  ['นายมานะ', 'มานะ'],
  ['นาย มานะ', 'มานะ'],
  ['นางสาวเพ็ญ', 'เพ็ญ'],
  ['นางสาวิตรี', 'สาวิตรี'],
  ['น.ส.มาลี', 'มาลี'],
  ['ด.ช. ดำ', 'ดำ'],
  ['คุณ มานะ', 'มานะ'],
  ['ผศ.ดร.มานะ', 'มานะ'],
  ['Mr. Mana', 'Mana'],
  ['MRS.MALEE', 'MALEE'],
  ['Prof. Dr. Anna', 'Anna'],
])('%s is %s', (typed, name) => {
  expect(parseThaiFirstName(typed) ?? parseEnglishFirstName(typed)).toBe(name);
});

test.each([
  'นายิกา',
  'นายก',
  'นายน์',
  'นาย',
  'นางนวล',
  'นายอน',
  'คุณากร',
  'ดรุณี',
  'นพดล',
  'พญา',
  'Missy',
  'Mrinal',
  'Drew',
  'Miss',
  'Khun Sa',
  'Md. Rahim',
])('%s only begins like a title', (name) => expect(withoutTitle(name)).toBe(name));
