// @vitest-environment jsdom
import { NoAnswerError } from '@krapao/api-client';
import { commonErrors } from '@krapao/protocol';
import { localeProblems } from '@krapao/testing';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { PinPad, showError, ThemeProvider, Toast, ToastHost } from '.';
import drawings from './drawings/drawings.svg?raw';
import { DRAWN } from './drawings/names';
import en from './locales/en.json';
import th from './locales/th.json';
import { COLORS, variableOf } from './theme/colors';

const show = (element) => render(element, { wrapper: ThemeProvider });
const press = (...names) =>
  names.forEach((name) => fireEvent.click(screen.getByRole('button', { name })));
afterEach(() => vi.useRealTimers());

test.each(['success', 'info', 'warning', 'error'])(
  'a %s toast closes with false, by hand or after 5000 ms',
  (severity) => {
    vi.useFakeTimers();
    const onClose = vi.fn();
    show(<Toast open severity={severity} message="ข้อความ" onClose={onClose} />);
    expect(screen.getByRole('alert')).toHaveTextContent('ข้อความ');
    vi.advanceTimersByTime(4999);
    expect(onClose).not.toHaveBeenCalled();
    vi.advanceTimersByTime(1);
    press('ปิด');
    expect(onClose.mock.calls).toEqual([[false], [false]]);
  },
);

test('an answer from the server is a warning, and the lack of one an error', async () => {
  show(<ToastHost />);
  await act(() => showError(commonErrors.refusal('server_error')));
  expect(screen.getByRole('alert')).toHaveAttribute('data-severity', 'warning');
  await act(() => showError(new NoAnswerError()));
  expect(screen.getByRole('alert')).toHaveAttribute('data-severity', 'error');
  press('ปิด');
  expect(screen.queryByRole('alert')).toBeNull();
});

test('the PIN pad erases, submits at the sixth digit, ignores more, and then clears', async () => {
  let settle;
  const onComplete = vi.fn(() => new Promise((resolve) => (settle = resolve)));
  show(<PinPad label="PIN" onComplete={onComplete} />);
  press('2', '9', 'ลบ', ...'58046', '7');
  fireEvent.keyDown(window, { key: '7' });
  expect(onComplete.mock.calls).toEqual([['258046']]);
  await act(async () => settle());
  expect(screen.getByRole('img')).toHaveAccessibleName('ใส่แล้ว 0 จาก 6 หลัก');
});

test('both languages have every key', () => {
  expect(localeProblems({ th, en })).toEqual([]);
});

test('every drawing that can be named is drawn, and in the theme’s colours alone', () => {
  const found = (pattern) => [...drawings.matchAll(pattern)].map(([, value]) => value);
  expect(found(/<g id="(\w+)"/g)).toEqual(DRAWN);
  const allowed = ['none', ...Object.keys(COLORS).map((color) => `var(${variableOf(color)})`)];
  expect(found(/(?:fill|stroke)="(.*?)"/g).filter((paint) => !allowed.includes(paint))).toEqual([]);
});
