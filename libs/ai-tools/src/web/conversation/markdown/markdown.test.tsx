// @vitest-environment jsdom
import { ThemeProvider } from '@krapao/ui';
import { render, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import Markdown from './markdown';

function show(text) {
  const { container } = render(<Markdown text={text} />, { wrapper: ThemeProvider });
  const textsOf = (selector) =>
    [...container.querySelectorAll(selector)].map((one) => one.textContent);
  return { container, textsOf };
}

test.each([
  ['เรียกว่า**"ตลาด"**ซึ่งลด**20%**ทุกวัน และ**ปกติ**ก็หนา', 'strong', ['"ตลาด"', '20%', 'ปกติ']],
  ['**หมายเหตุ:**โปรดอ่าน 2 ** 3 ** 4', 'strong', ['หมายเหตุ:']],
  ['คำว่า*(เอียง)*นี้', 'em', ['(เอียง)']],
  ['จาก~~฿200~~เหลือ ~5 ถึง ~6', 'del', ['฿200']],
  ['ดูที่ https://example.com/a_b. ได้', 'a', ['https://example.com/a_b']],
  ['`**ก**` \\*\\*ข\\*\\*', 'strong', []],
])('in %j, <%s> holds %j', (text, tag, expected) => {
  expect(show(text).textsOf(tag)).toEqual(expected);
});

test('a single line break stays, and so does one in a cell', () => {
  const { container } = show('วรรคแรก\nวรรคหลัง\n\n| ก |\n|-|\n| บน<br>ล่าง<b>x</b> |');
  expect(container.querySelector('p').innerHTML).toBe('วรรคแรก<br>วรรคหลัง');
  expect(container.querySelector('td').innerHTML).toBe('บน<br>ล่าง&lt;b&gt;x&lt;/b&gt;');
});

test('formulas are typeset, and prices stay text', async () => {
  const { container, textsOf } = show(
    'ราคา $5 ถึง $10 หรือ $5-$10 หรือ 5$หรือ6$\n\nสูตร $y = \\frac{1}{x}$ และ \\(b^2\\)\n\n$$\na\n=\nb\n$$\n\n\\[c_1\\]',
  );
  await waitFor(() =>
    expect(textsOf('annotation')).toEqual(['y = \\frac{1}{x}', 'b^2', 'a\n=\nb', 'c_1']),
  );
  expect(container).toHaveTextContent('ราคา $5 ถึง $10 หรือ $5-$10 หรือ 5$หรือ6$');
});

test('a formula can neither link nor fetch', async () => {
  const { container } = show(
    '$\\href{https://example.com}{x} \\includegraphics{https://example.com/a.png}$',
  );
  await waitFor(() => expect(container.querySelector('.katex')).not.toBeNull());
  expect(container.querySelectorAll('a, img')).toHaveLength(0);
});
