import { expect, test } from 'vitest';
import { plainText } from './plain-text';

test.each([
  ['### หัวข้อ\n\nลด**50%**ทุกชิ้น\nวันนี้', 'หัวข้อ\n\nลด50%ทุกชิ้น\nวันนี้'],
  ['3. หนึ่ง\n   - ย่อย\n4. สอง', '3. หนึ่ง\n   • ย่อย\n4. สอง'],
  [
    '[ดู](https://a.example/x) https://b.example/a_b_c',
    'ดู (https://a.example/x) https://b.example/a_b_c',
  ],
  ['| ก | ข |\n|-|-|\n| หนึ่ง<br>สอง | สาม |', 'ก | ข\nหนึ่ง / สอง | สาม'],
  ['[docs](https://a.example/docs) www.b.example', 'docs (https://a.example/docs) www.b.example'],
  ['หนึ่ง\n\n<br>\n**สอง**', 'หนึ่ง\n\n\n\nสอง'],
  ['```py\nx = 2 ** 3 # eight\n```', 'x = 2 ** 3 # eight'],
  ['$5 ถึง $10 และ $a*b*c$ ~~฿20~~', '$5 ถึง $10 และ a*b*c ~฿20~'],
])('%j goes to LINE as %j', (markdown, text) => expect(plainText(markdown)).toBe(text));
